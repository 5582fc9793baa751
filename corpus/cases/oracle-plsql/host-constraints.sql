-- about: A handler sees a broken key, check or foreign key, only the failed statement is undone, and a delete cascades.
-- basis: Oracle Database Concepts, Statement-Level Atomicity; SQL Language Reference, constraint (recalled)
-- covers: Errors/DUP_VAL_ON_INDEX, Clauses/ON DELETE CASCADE
-- targets: postgres
CREATE TABLE shelf (id NUMBER(3) PRIMARY KEY, size_cm NUMBER(3) CHECK (size_cm > 0));
CREATE TABLE box (id NUMBER(3), shelf_id NUMBER(3) REFERENCES shelf ON DELETE CASCADE);
CREATE TABLE outcome (step NUMBER(2), code NUMBER(6));
DECLARE
  code NUMBER;
BEGIN
  FOR step IN 1 .. 6 LOOP
    code := 0;
    BEGIN
      CASE step
        WHEN 1 THEN INSERT INTO shelf SELECT 1, 10 FROM dual UNION ALL SELECT 2, 20 FROM dual;
        WHEN 2 THEN UPDATE shelf SET id = 1;
        WHEN 3 THEN INSERT INTO shelf VALUES (3, -1);
        WHEN 4 THEN INSERT INTO box VALUES (1, 9);
        WHEN 5 THEN INSERT INTO box SELECT id, id FROM shelf;
        WHEN 6 THEN DELETE FROM shelf WHERE id = 1; code := SQL%ROWCOUNT;
      END CASE;
    EXCEPTION
      WHEN OTHERS THEN code := SQLCODE;
    END;
    INSERT INTO outcome VALUES (step, code);
  END LOOP;
END;
/
SELECT step, code FROM outcome UNION ALL SELECT 7, SUM(shelf_id) FROM box ORDER BY 1;
-- expect:
-- 1|0
-- 2|-1
-- 3|-2290
-- 4|-2291
-- 5|0
-- 6|1
-- 7|2
