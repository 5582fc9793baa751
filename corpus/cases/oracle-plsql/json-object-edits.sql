-- about: An array's PUT shifts or overwrites, REMOVE closes the gap, and an object's keys are renamed and patched.
-- basis: PL/SQL Packages and Types Reference, JSON Data Structures (recalled)
-- covers: Types/JSON_ARRAY_T, Types/JSON_OBJECT_T
-- targets: postgres greenplum7
CREATE TABLE result (text VARCHAR2(200));
DECLARE
  list JSON_ARRAY_T := JSON_ARRAY_T('[1,2,3]');
  thing JSON_OBJECT_T := JSON_OBJECT_T.PARSE(UTL_RAW.CAST_TO_RAW('{"a":1,"b":2}'));
  text CLOB;
BEGIN
  thing.ON_ERROR(0);
  list.PUT(1, 'x');
  list.PUT(pos => 0, overwrite => TRUE, val => 9);
  list.REMOVE(2);
  list.PUT_NULL(3);
  list.APPEND_ALL(JSON_ARRAY_T('[[4],5]'));
  thing.RENAME_KEY('a', 'c');
  thing.MERGEPATCH('{"b":null}');
  thing.PUT(val => list, key => 'list');
  thing.TO_CLOB(text);
  INSERT INTO result VALUES (text);
END;
/
SELECT text FROM result;
-- expect:
-- {"c":1,"list":[9,"x",3,null,[4],5]}
