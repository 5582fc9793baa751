-- about: A column of a foreign key that states no type has its parent's, through chains, circles and keys that are added later.
-- basis: SQL Language Reference, CREATE TABLE, column_definition (recalled)
-- covers: Clauses/FOREIGN KEY
-- targets: postgres
CREATE TABLE thing (id NUMBER(6,2) PRIMARY KEY);
CREATE TABLE party (id PRIMARY KEY REFERENCES thing, parent REFERENCES party (id));
CREATE TABLE person (id, name VARCHAR2(9), FOREIGN KEY (id) REFERENCES party);
ALTER TABLE person ADD PRIMARY KEY (id);
ALTER TABLE thing ADD (maker REFERENCES person);
CREATE TABLE team (lead REFERENCES person (id));
INSERT INTO thing VALUES (1.256, NULL);
INSERT INTO party VALUES (1.256, 1.259);
INSERT INTO person VALUES (1.26, 'Ann');
UPDATE thing SET maker = 1.2649;
INSERT INTO team VALUES (1.255);
SELECT t.maker, p.parent, m.lead FROM thing t, party p, team m;
-- expect:
-- 1.26|1.26|1.26
