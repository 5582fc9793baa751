-- about: A view of a global temporary table shows the rows of the session, and none before it has any.
-- basis: Concepts, Overview of Temporary Tables (recalled)
-- covers: Statements/CREATE VIEW
-- targets: postgres
CREATE GLOBAL TEMPORARY TABLE picked (id NUMBER, qty NUMBER) ON COMMIT PRESERVE ROWS;
CREATE TABLE item (id NUMBER, price NUMBER);
ALTER TABLE item ADD CONSTRAINTS item_pk PRIMARY KEY (id);
CREATE TABLE seen (total NUMBER);
CREATE VIEW bill AS SELECT p.*, qty * price AS amount FROM picked p JOIN item ON item.id = p.id;
INSERT INTO item VALUES (1, 2.5);
INSERT INTO seen SELECT COUNT(*) FROM bill;
CREATE PROCEDURE pick IS
BEGIN
  INSERT INTO picked VALUES (1, 4);
  INSERT INTO seen SELECT amount FROM bill;
END;
/
BEGIN pick; END;
/
SELECT total FROM seen ORDER BY 1;
-- expect:
-- 0
-- 10
