-- Those of the table's partitions too, save the copies that a partition has of its parent's.
WITH RECURSIVE family (member) AS (
    SELECT :table::oid UNION SELECT inhrelid FROM family JOIN pg_inherits ON inhparent = member)
SELECT conrelid, CASE WHEN confrelid IN (SELECT member FROM family) THEN :table::oid ELSE confrelid END, conname,
       format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(k.oid))
           || coalesce(format('; COMMENT ON CONSTRAINT %I ON %s IS ', conname, conrelid::regclass)
                       || quote_literal(obj_description(k.oid, 'pg_constraint')), '')
FROM pg_constraint k
WHERE contype = 'f' AND conislocal AND (conrelid IN (SELECT member FROM family) OR confrelid IN (SELECT member FROM family))
ORDER BY conrelid, conname
