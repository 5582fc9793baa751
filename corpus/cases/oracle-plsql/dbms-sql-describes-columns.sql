-- about: DBMS_SQL describes and reads a query whose columns only the caller knows, across routines and a COMMIT.
-- basis: PL/SQL Packages and Types Reference, DBMS_SQL
-- covers: Packages/DBMS_SQL
-- targets: postgres greenplum7
CREATE TABLE parcel (id NUMBER(5), weight NUMBER(6,2), label VARCHAR2(10), sent DATE);
INSERT INTO parcel VALUES (1, 0.5, 'feathers', DATE '2021-03-04');
INSERT INTO parcel VALUES (2, 12, NULL, NULL);
INSERT INTO parcel VALUES (3, 7, 'it''s :x', NULL);
CREATE TABLE line (n NUMBER, text VARCHAR2(200));
CREATE FUNCTION heading(c INTEGER) RETURN VARCHAR2 IS
  n INTEGER; cols DBMS_SQL.DESC_TAB2; result VARCHAR2(200); sample VARCHAR2(10);
BEGIN
  DBMS_SQL.DESCRIBE_COLUMNS2(c, n, cols);
  FOR i IN 1 .. n LOOP
    result := result || cols(i).col_name || '/' || cols(i).col_type || ' ';
    DBMS_SQL.DEFINE_COLUMN(c, i, sample, 9);
  END LOOP;
  RETURN TRIM(result);
END;
/
CREATE PROCEDURE list(query VARCHAR2, lowest NUMBER) IS
  c INTEGER := DBMS_SQL.OPEN_CURSOR; ignored INTEGER; cell VARCHAR2(100); text VARCHAR2(200);
BEGIN
  DBMS_SQL.PARSE(c, query, DBMS_SQL.NATIVE);
  DBMS_SQL.BIND_VARIABLE(c, 'lowest', lowest);
  text := heading(c);
  INSERT INTO line VALUES (0, text);
  ignored := DBMS_SQL.EXECUTE(c);
  WHILE DBMS_SQL.FETCH_ROWS(c) > 0 LOOP
    text := NULL;
    FOR i IN 1 .. 4 LOOP
      DBMS_SQL.COLUMN_VALUE(c, i, cell);
      text := text || cell || ';';
    END LOOP;
    ignored := DBMS_SQL.LAST_ROW_COUNT;
    INSERT INTO line VALUES (ignored, text);
    COMMIT;
  END LOOP;
  DBMS_SQL.CLOSE_CURSOR(c);
END;
/
BEGIN
  list('SELECT id, weight AS "Net kg", NVL(label, ''none at all'') label, sent FROM parcel WHERE id >= :lowest ORDER BY id', 1);
END;
/
SELECT n, text FROM line ORDER BY n;
-- expect:
-- 0|ID/2 Net kg/2 LABEL/1 SENT/12
-- 1|1;.5;feathers;04-MAR-21;
-- 2|2;12;none at a;;
-- 3|3;7;it's :x;;
