-- about: A pseudocolumn or a function with no parentheses that is passed to dynamic SQL is not taken for a column's name.
-- basis: SQL Language Reference, Pseudocolumns (recalled)
-- covers: Statements/EXECUTE IMMEDIATE
-- targets: postgres
CREATE TABLE note (word VARCHAR2(60));
CREATE SEQUENCE note_seq;
CREATE PROCEDURE put (value_sql VARCHAR2) IS
BEGIN
  EXECUTE IMMEDIATE 'INSERT INTO note SELECT ' || value_sql || ' FROM dual';
END;
/
EXEC put('note_seq.nextval');
SELECT word FROM note;
-- expect: manual execute-text
