\set ON_ERROR_STOP on
\encoding UTF8

-- From the override shop.place.sql
CREATE OR REPLACE FUNCTION store.place() RETURNS text LANGUAGE sql AS $$ SELECT 'by hand' $$;

CREATE OR REPLACE FUNCTION store.shown(p_no text)
RETURNS text
LANGUAGE sql AS $$
    SELECT concat(
        overlay(p_no placing '******' from 7), coalesce(sqlferry.text_part(p_no, -1), '?')
    )
$$;
