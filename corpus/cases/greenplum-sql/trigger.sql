-- about: A trigger changes the new row.
-- basis: rows of a run on PostgreSQL 18, with the clauses of a cluster cut out
-- covers: Statements/CREATE TRIGGER
-- targets: postgres
CREATE TABLE t (name text);
CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.name := upper(NEW.name); RETURN NEW; END $$;
CREATE TRIGGER loud BEFORE INSERT ON t FOR EACH ROW EXECUTE PROCEDURE shout();
INSERT INTO t VALUES ('a');
SELECT name FROM t;
-- expect:
-- A
