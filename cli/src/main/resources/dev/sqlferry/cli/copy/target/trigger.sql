-- A row that is copied has been through the source's triggers already. Partitions have triggers of their own.
WITH RECURSIVE family (member) AS (
    SELECT :table::oid
    UNION SELECT inhrelid FROM family JOIN pg_inherits ON inhparent = member JOIN pg_class c ON c.oid = member AND relkind = 'p')
SELECT tgrelid, :table, tgname,
       format('ALTER TABLE ONLY %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE ONLY %s ENABLE %sTRIGGER %I', tgrelid::regclass, CASE tgenabled WHEN 'A' THEN 'ALWAYS ' END, tgname)
FROM pg_trigger
WHERE tgrelid IN (SELECT member FROM family) AND tgenabled IN ('O', 'A')
  AND (NOT tgisinternal OR tgconstraint = 0)
ORDER BY tgrelid, tgname
