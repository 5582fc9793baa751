-- Those that a definition and a comment do not wholly describe stay, and so do those of Greenplum 6's partitions.
SELECT indrelid, indrelid, c.relname,
       CASE WHEN k.oid IS NULL THEN format('DROP INDEX %s', indexrelid::regclass)
            ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', indrelid::regclass, conname) END,
       CASE WHEN k.oid IS NULL
            THEN replace(pg_get_indexdef(indexrelid), format(' ON ONLY %s USING ', indrelid::regclass), format(' ON %s USING ', indrelid::regclass))
            ELSE format('ALTER TABLE %s ADD CONSTRAINT %I %s', indrelid::regclass, conname, pg_get_constraintdef(k.oid))
                || coalesce(format('; COMMENT ON CONSTRAINT %I ON %s IS ', conname, indrelid::regclass)
                            || quote_literal(obj_description(k.oid, 'pg_constraint')), '') END
           || coalesce(format('; COMMENT ON INDEX %s IS ', indexrelid::regclass) || quote_literal(obj_description(indexrelid, 'pg_class')), '')
FROM pg_index
JOIN pg_class c ON c.oid = indexrelid
JOIN pg_class t ON t.oid = indrelid
LEFT JOIN pg_constraint k ON conindid = indexrelid AND conrelid = indrelid AND contype IN ('p', 'u', 'x')
WHERE indrelid = :table AND indisvalid AND NOT indisclustered AND NOT indisreplident
  AND c.reltablespace = 0 AND (k.oid IS NULL OR c.reloptions IS NULL)
  AND (t.relkind = 'p' OR NOT t.relhassubclass)
  AND NOT EXISTS (SELECT 1 FROM pg_inherits WHERE inhrelid = indrelid)
ORDER BY c.relname
