-- about: A quoted name from the recycle bin is a name, and no placeholder.
-- basis: Administrator's Guide, Object Naming in the Recycle Bin (recalled)
-- covers: Statements/CREATE TABLE
-- targets: postgres
CREATE TABLE t (n NUMBER, CONSTRAINT "BIN$Qk9hZ2VBQVE0Q05oMg==$0" CHECK (n > 0));
INSERT INTO t VALUES (1);
SELECT constraint_name FROM user_constraints WHERE table_name = 'T';
-- expect:
-- BIN$Qk9hZ2VBQVE0Q05oMg==$0
