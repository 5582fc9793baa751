-- from: teradata

-- fires: a decimal identity
CREATE MULTISET TABLE t (id DECIMAL(18,0) GENERATED ALWAYS AS IDENTITY);
-- gives:
CREATE SEQUENCE t_id_seq MAXVALUE 999999999999999999 CACHE 1;
CREATE TABLE t (id numeric(18) NOT NULL DEFAULT nextval('t_id_seq'));
ALTER SEQUENCE t_id_seq OWNED BY t.id;

-- skips: an integer identity
CREATE MULTISET TABLE t (id INTEGER GENERATED ALWAYS AS IDENTITY);
