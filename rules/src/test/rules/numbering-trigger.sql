-- from: greenplum
-- to: trino
CREATE SEQUENCE s;
CREATE TABLE t (id bigint, n int);
CREATE TABLE u (id bigint, n int);
CREATE FUNCTION number_row() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN IF NEW.id IS NULL THEN NEW.id := nextval('s'); END IF; RETURN NEW; END $$;
CREATE TRIGGER numbered BEFORE INSERT ON t FOR EACH ROW EXECUTE PROCEDURE number_row();

-- fires: an insert into the trigger's table
INSERT INTO t (n) VALUES (7);
-- gives:
-- sqlferry: review trino-column-value: id counts on from the highest value in t, so a deleted number can return, and two runs at once can take the same
INSERT INTO t (n, id) SELECT 7, (SELECT greatest(coalesce(max(id), 0), 0) FROM t) + 1;

-- skips: an insert into another
INSERT INTO u (n) VALUES (7);
