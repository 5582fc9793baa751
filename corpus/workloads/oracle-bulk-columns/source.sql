-- about: BULK COLLECT into one associative array for each column, a change to one of them, then FORALL
CREATE TABLE stg_reading (meter_no NUMBER(9) NOT NULL, units NUMBER(9,1), remark VARCHAR2(20));
CREATE TABLE reading (meter_no NUMBER(9) NOT NULL, units NUMBER(9,1), remark VARCHAR2(20));

CREATE OR REPLACE PROCEDURE load_readings IS
  TYPE numbers IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
  TYPE texts IS TABLE OF VARCHAR2(20) INDEX BY PLS_INTEGER;
  v_meters  numbers;
  v_units   numbers;
  v_remarks texts;
BEGIN
  SELECT meter_no, units, remark BULK COLLECT INTO v_meters, v_units, v_remarks FROM stg_reading;
  FOR i IN 1 .. v_units.COUNT LOOP
    v_units(i) := NVL(v_units(i), 0) * 2;
  END LOOP;
  FORALL i IN 1 .. v_meters.COUNT
    INSERT INTO reading VALUES (v_meters(i), v_units(i), v_remarks(i));
END;
/
