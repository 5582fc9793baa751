-- about: A trigger that only fills in columns works for INSERT, INSERT ... SELECT, UPDATE and MERGE.
-- basis: Oracle PL/SQL Language Reference, DML Triggers (recalled)
-- covers: Triggers/BEFORE EACH ROW
-- targets: postgres
CREATE TABLE part (id NUMBER(5), name VARCHAR2(10), version NUMBER(3), last_change VARCHAR2(6));
INSERT INTO part VALUES (50, 'early', NULL, NULL);
CREATE SEQUENCE part_no START WITH 51;
CREATE TRIGGER part_key BEFORE INSERT ON part FOR EACH ROW
BEGIN
  IF :new.id IS NULL THEN
    SELECT part_no.NEXTVAL INTO :new.id FROM dual;
  END IF;
END;
/
CREATE TRIGGER part_version BEFORE INSERT OR UPDATE ON part FOR EACH ROW
BEGIN
  :new.name := UPPER(:new.name);
  IF INSERTING THEN
    :new.version := 1;
    :new.last_change := 'added';
  ELSIF :new.name <> :old.name THEN
    :new.version := :old.version + 1;
    :new.last_change := 'named';
  END IF;
END;
/
INSERT INTO part (name) VALUES ('bolt');
INSERT INTO part (id, name) SELECT 7, 'nut' FROM dual;
UPDATE part SET name = 'screw' WHERE id = 51;
UPDATE part SET name = 'nut' WHERE id = 7;
MERGE INTO part p USING (SELECT 8 AS id, 'pin' AS name FROM dual) s ON (p.id = s.id)
WHEN NOT MATCHED THEN INSERT (id, name) VALUES (s.id, s.name);
SELECT id, name, version, last_change FROM part ORDER BY id;
-- expect:
-- 7|NUT|1|added
-- 8|PIN|1|added
-- 50|early|NULL|NULL
-- 51|SCREW|2|named
