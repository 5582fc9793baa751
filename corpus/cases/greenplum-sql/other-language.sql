-- about: Only SQL and PL/pgSQL are read.
-- basis: what the target lacks
-- covers: Statements/Other languages
-- targets: postgres trino
CREATE FUNCTION one() RETURNS int LANGUAGE plpythonu AS $$ return 1 $$;
-- expect: manual unsupported
-- plpythonu
