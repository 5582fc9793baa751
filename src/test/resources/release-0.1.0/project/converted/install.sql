\set ON_ERROR_STOP on
\encoding UTF8

CREATE SCHEMA IF NOT EXISTS sqlferry;
GRANT USAGE ON SCHEMA sqlferry TO PUBLIC;

-- A negative start counts from the end. An empty result is NULL.
CREATE OR REPLACE FUNCTION sqlferry.text_part(line text, start integer, size integer DEFAULT 1073741823)
RETURNS text
LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT CASE WHEN size > 0 AND start >= -length(line) THEN
        nullif(substr(line, CASE WHEN start < 0 THEN length(line) + start + 1 ELSE greatest(start, 1) END, size), '')
    END
$$;

CREATE SCHEMA IF NOT EXISTS store;

DO $$
BEGIN
    IF current_setting('server_encoding') <> 'UTF8' OR NOT ('Z' < 'a' AND upper('я') = 'Я') THEN
        RAISE WARNING 'sqlferry: this database does not sort text by code point, or does not fold its case'
            USING HINT = 'Create it with ENCODING ''UTF8'' and LOCALE ''C.UTF-8''.';
    END IF;
END
$$;

CREATE TABLE IF NOT EXISTS store.card (
    card_no varchar(19),
    opened_at timestamptz,
    ccy char(3)
);

-- From the override shop.place.sql
CREATE OR REPLACE FUNCTION store.place() RETURNS text LANGUAGE sql AS $$ SELECT 'by hand' $$;

CREATE OR REPLACE FUNCTION store.shown(p_no text)
RETURNS text
LANGUAGE sql AS $$
    SELECT concat(
        overlay(p_no placing '******' from 7), coalesce(sqlferry.text_part(p_no, -1), '?')
    )
$$;
