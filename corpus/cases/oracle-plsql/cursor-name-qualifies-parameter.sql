-- about: A cursor's name qualifies its parameters, where a column would hide them.
-- basis: PL/SQL Language Reference, Name Resolution (recalled)
-- covers: Cursors/CURSOR
-- targets: postgres greenplum6 greenplum7
CREATE TABLE item (kind VARCHAR2(5), when DATE);
INSERT INTO item (kind, when) VALUES ('a', DATE '2020-01-01');
INSERT INTO item (when, kind) VALUES (NULL, 'b');
CREATE FUNCTION of_kind (wanted VARCHAR2) RETURN NUMBER IS
  CURSOR items (kind VARCHAR2) IS SELECT when FROM item WHERE kind = items.kind;
  n NUMBER := 0;
BEGIN
  FOR r IN items(wanted) LOOP n := n + 1; END LOOP;
  RETURN n;
END;
/
SELECT of_kind('a') FROM dual;
-- expect:
-- 1
