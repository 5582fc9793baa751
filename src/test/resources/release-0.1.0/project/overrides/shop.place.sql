-- sqlferry override: 1
-- unit: function shop.place
-- file: routines.sql
-- source: 6d048cfccdbab1de
-- install: yes

CREATE OR REPLACE FUNCTION store.place() RETURNS text LANGUAGE sql AS $$ SELECT 'by hand' $$;
