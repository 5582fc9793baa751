-- about: The output of pg_dump: settings, an owned sequence, rows behind COPY, and keys at the end.
-- basis: rows of a run on PostgreSQL 18, with the clauses of a cluster cut out
-- covers: Commands/pg_dump
-- targets: postgres greenplum6 greenplum7
SET client_min_messages = warning;
SET check_function_bodies = false;
CREATE SCHEMA shop;
CREATE TABLE shop.item (id integer NOT NULL, name text, tags text[]) DISTRIBUTED BY (id);
CREATE SEQUENCE shop.item_id_seq START WITH 1 INCREMENT BY 1 NO MINVALUE NO MAXVALUE CACHE 1;
ALTER SEQUENCE shop.item_id_seq OWNED BY shop.item.id;
ALTER TABLE ONLY shop.item ALTER COLUMN id SET DEFAULT nextval('shop.item_id_seq'::regclass);
COPY shop.item (id, name, tags) FROM stdin;
1	it's	{a,b}
2	\N	{}
\.
SELECT pg_catalog.setval('shop.item_id_seq', 2, true);
ALTER TABLE ONLY shop.item ADD CONSTRAINT item_pkey PRIMARY KEY (id);
INSERT INTO shop.item (name) VALUES ('new');
SELECT id, name, tags[2] FROM shop.item ORDER BY id;
-- expect:
-- 1|it's|b
-- 2|NULL|NULL
-- 3|new|NULL
