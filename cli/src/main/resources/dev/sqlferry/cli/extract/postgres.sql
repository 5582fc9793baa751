-- Each query gives an object's kind, its name, and a piece of its file. The pieces are joined in the order of the queries.
-- A query is for all servers, for old or new ones (from PostgreSQL 10), or for Greenplum, and starts with the clause below.
-- A column that only some releases have is read through row_to_json.
WITH home AS (SELECT oid, nspname, nspacl, nspowner FROM pg_namespace WHERE nspname = ?),
extension AS (SELECT classid, objid FROM pg_depend WHERE deptype = 'e'),
relation AS (
    SELECT c.oid, c.oid::regclass AS title, relname, relkind, relpersistence, reloptions, relacl, relowner, relam,
           coalesce(row_to_json(c) ->> 'relispartition' = 'true', false) AS is_partition,
           relkind = 'f' OR coalesce(row_to_json(c) ->> 'relstorage' = 'x', false) AS is_external,
           CASE relkind WHEN 'v' THEN 'view' WHEN 'm' THEN 'materialized view' WHEN 'S' THEN 'sequence' WHEN 'c' THEN 'type' ELSE 'table' END AS kind
    FROM pg_class c JOIN home ON home.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'f', 'v', 'm', 'S', 'c') AND NOT :is_partition
      AND c.oid NOT IN (SELECT objid FROM extension WHERE classid = 'pg_class'::regclass)
      AND reltype NOT IN (SELECT objid FROM extension WHERE classid = 'pg_type'::regclass)
      AND NOT (relkind = 'S' AND c.oid IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'i'))),
plain AS (SELECT * FROM relation WHERE kind = 'table' AND NOT is_external),
own AS (SELECT * FROM relation WHERE NOT is_external),
routine AS (
    SELECT p.oid, proname, proacl, proowner, p.oid::regprocedure::text AS title,
           CASE WHEN row_to_json(p) ->> 'prokind' = 'a' OR row_to_json(p) ->> 'proisagg' = 'true' THEN 'aggregate'
                WHEN row_to_json(p) ->> 'prokind' = 'p' THEN 'procedure' ELSE 'function' END AS kind
    FROM pg_proc p JOIN home ON home.oid = pronamespace
    WHERE p.oid NOT IN (SELECT objid FROM pg_depend WHERE classid = 'pg_proc'::regclass AND deptype IN ('e', 'i'))),
datatype AS (
    SELECT t.oid, t.oid::regtype AS title, typname, typtype, typbasetype, typtypmod, typnotnull, typdefaultbin, typelem
    FROM pg_type t JOIN home ON home.oid = typnamespace
    WHERE t.oid NOT IN (SELECT objid FROM extension WHERE classid = 'pg_type'::regclass)),
attribute AS (
    SELECT attrelid, attnum, attname, attislocal, attnotnull, attacl, pg_get_expr(adbin, adrelid) AS expression,
           row_to_json(a) ->> 'attidentity' AS identity, coalesce(row_to_json(a) ->> 'attgenerated', '') AS generated,
           format('%I %s', attname, format_type(atttypid, atttypmod))
               || coalesce((SELECT format(' COLLATE %I', collname) FROM pg_collation k, pg_type t
                            WHERE k.oid = attcollation AND t.oid = atttypid AND attcollation <> typcollation), '') AS declaration
    FROM pg_attribute a LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
    WHERE attrelid IN (SELECT oid FROM relation) AND attnum > 0 AND NOT attisdropped),
counter AS (
    SELECT format('%I.%I', sequence_schema, sequence_name)::regclass::oid AS oid,
           format('START WITH %s INCREMENT BY %s MINVALUE %s MAXVALUE %s%s', start_value, increment, minimum_value, maximum_value,
                  CASE cycle_option WHEN 'YES' THEN ' CYCLE' END) AS options
    FROM information_schema.sequences WHERE sequence_schema = (SELECT nspname FROM home));

-- text on all: schemas
SELECT 'schema', nspname, format(E'CREATE SCHEMA %I;\n', nspname) FROM home WHERE nspname <> 'public';

-- text on all: extensions
SELECT 'extension', extname, format(E'CREATE EXTENSION IF NOT EXISTS %I WITH SCHEMA %I;\n', extname, nspname)
FROM pg_extension JOIN home ON home.oid = extnamespace WHERE extname !~ '^gp_';

-- text on all: enumerations
SELECT 'type', typname, format(E'CREATE TYPE %s AS ENUM (%s);\n', title,
    (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = datatype.oid))
FROM datatype WHERE typtype = 'e';

-- text on all: domains
SELECT 'type', typname, format(E'CREATE DOMAIN %s AS %s%s%s%s;\n', title, format_type(typbasetype, typtypmod),
    ' DEFAULT ' || pg_get_expr(typdefaultbin, 0), CASE WHEN typnotnull THEN ' NOT NULL' END,
    (SELECT string_agg(format(E'\n    CONSTRAINT %I %s', conname, pg_get_constraintdef(k.oid)), '' ORDER BY conname)
     FROM pg_constraint k WHERE contypid = datatype.oid AND contype = 'c'))
FROM datatype WHERE typtype = 'd';

-- text on all: row types
SELECT kind, relname, format(E'CREATE TYPE %s AS (%s);\n', title, string_agg(declaration, ', ' ORDER BY attnum))
FROM relation JOIN attribute ON attrelid = oid WHERE relkind = 'c' GROUP BY kind, relname, title;

-- text on old: sequences
SELECT kind, relname, format(E'CREATE SEQUENCE %s %s;\n', title, options) FROM relation JOIN counter USING (oid);

-- text on new: sequences
SELECT kind, relname, format(E'CREATE SEQUENCE %s START WITH %s INCREMENT BY %s MINVALUE %s MAXVALUE %s%s;\n', title,
    seqstart, seqincrement, seqmin, seqmax, CASE WHEN seqcycle THEN ' CYCLE' END)
FROM relation JOIN pg_sequence ON seqrelid = oid;

-- text on all: the start of a table
SELECT kind, relname, format('CREATE %sTABLE %s', CASE relpersistence WHEN 'u' THEN 'UNLOGGED ' END, title) FROM plain;

-- text on new: partitions
SELECT kind, plain.relname, format(E' PARTITION OF %s\n%s', inhparent::regclass, pg_get_expr(relpartbound, c.oid))
FROM plain JOIN pg_class c USING (oid) JOIN pg_inherits ON inhrelid = c.oid WHERE is_partition;

-- text on all: columns
SELECT kind, relname, format(E' (%s\n)', string_agg(
    format(E'\n    %s%s%s', declaration,
        CASE WHEN identity IN ('a', 'd') THEN format(' GENERATED %s AS IDENTITY%s', CASE identity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END,
                 (SELECT format(' (START WITH %s INCREMENT BY %s)', identity_start, identity_increment) FROM information_schema.columns, home
                  WHERE table_schema = nspname AND table_name = relname AND column_name = attname AND (identity_start, identity_increment) <> ('1', '1')))
             WHEN generated <> '' THEN format(' GENERATED ALWAYS AS (%s) %s', expression, CASE generated WHEN 's' THEN 'STORED' ELSE 'VIRTUAL' END)
             ELSE ' DEFAULT ' || expression END,
        CASE WHEN attnotnull THEN ' NOT NULL' END), ',' ORDER BY attnum) FILTER (WHERE attnum IS NOT NULL))
FROM plain LEFT JOIN attribute ON attrelid = oid AND attislocal WHERE NOT is_partition GROUP BY kind, relname;

-- text on all: inheritance
SELECT kind, relname, format(E'\nINHERITS (%s)', string_agg(inhparent::regclass::text, ', ' ORDER BY inhseqno))
FROM plain JOIN pg_inherits ON inhrelid = oid WHERE NOT is_partition GROUP BY kind, relname;

-- text on new: partition keys
SELECT kind, relname, E'\nPARTITION BY ' || pg_get_partkeydef(oid) FROM plain WHERE relkind = 'p';

-- text on greenplum7: access methods
SELECT kind, relname, format(E'\nUSING %I', amname) FROM plain JOIN pg_am m ON m.oid = relam WHERE amname <> 'heap';

-- text on all: storage
SELECT kind, relname, format(E'\nWITH (%s)', array_to_string(reloptions, ', ')) FROM plain WHERE reloptions IS NOT NULL;

-- text on greenplum: distribution
SELECT kind, relname, E'\n' || pg_get_table_distributedby(oid) FROM plain WHERE NOT is_partition;

-- text on greenplum6: partitions
SELECT kind, relname, E'\n' || pg_get_partition_def(oid, true) FROM plain WHERE oid IN (SELECT parrelid FROM pg_partition);

-- text on all: the end of a table
SELECT kind, relname, E';\n' FROM plain;

-- masked text on greenplum: external tables, whose addresses may have passwords
SELECT kind, relname, format(E'CREATE %sEXTERNAL %sTABLE %s (%s\n)\n%s\nFORMAT %L (%s)\nENCODING %L%s;\n',
    CASE WHEN writable THEN 'WRITABLE ' END, CASE WHEN command <> '' OR urilocation[1] LIKE 'http%' THEN 'WEB ' END, title,
    (SELECT string_agg(E'\n    ' || declaration, ',' ORDER BY attnum) FROM attribute WHERE attrelid = relation.oid),
    CASE WHEN command <> '' THEN 'EXECUTE ' || quote_literal(command)
             || CASE WHEN execlocation[1] ~ '^(MASTER|COORDINATOR)' THEN ' ON MASTER' ELSE '' END
         ELSE format('LOCATION (%s)', (SELECT string_agg(quote_literal(place), ', ') FROM unnest(urilocation) AS place)) END,
    CASE fmttype WHEN 't' THEN 'TEXT' WHEN 'c' THEN 'CSV' ELSE 'CUSTOM' END,
    CASE fmttype WHEN 'b' THEN regexp_replace(regexp_replace(rtrim(fmtopts), ''' (\w+ '')', ''', \1', 'g'), '(\w) ''', '\1=''', 'g') ELSE fmtopts END,
    pg_encoding_to_char(encoding),
    format(E'\n%sSEGMENT REJECT LIMIT ', CASE WHEN logerrors::text IN ('true', 't', 'p') THEN 'LOG ERRORS ' END)
        || nullif(rejectlimit, -1) || CASE rejectlimittype WHEN 'p' THEN ' PERCENT' ELSE ' ROWS' END)
FROM relation JOIN pg_exttable ON reloid = relation.oid;

-- text on all: views
SELECT kind, relname, format(E'CREATE %s %s%s AS\n%s\n', upper(kind), title,
    ' WITH (' || array_to_string(reloptions, ', ') || ')', pg_get_viewdef(oid))
FROM relation WHERE relkind IN ('v', 'm');

-- text on all: constraints
SELECT kind, relname, format(E'ALTER TABLE %s ADD CONSTRAINT %I %s;\n', title, conname, pg_get_constraintdef(k.oid))
FROM plain JOIN pg_constraint k ON conrelid = plain.oid
WHERE conislocal AND contype IN ('p', 'u', 'c', 'x', 'f') AND coalesce(row_to_json(k) ->> 'conparentid', '0') = '0'
ORDER BY position(contype::text IN 'pucxf'), conname;

-- text on all: sequences that belong to a column
SELECT kind, relname, format(E'ALTER SEQUENCE %s OWNED BY %s.%I;\n', objid::regclass, title, attname)
FROM plain JOIN attribute ON attrelid = oid
JOIN pg_depend ON refobjid = oid AND refobjsubid = attnum AND deptype = 'a' AND classid = 'pg_class'::regclass
WHERE objid IN (SELECT oid FROM relation WHERE relkind = 'S') ORDER BY attnum;

-- text on all: indexes
SELECT 'index', c.relname, replace(pg_get_indexdef(indexrelid), format(' ON ONLY %s ', title), format(' ON %s ', title)) || E';\n'
FROM relation JOIN pg_index ON indrelid = relation.oid JOIN pg_class c ON c.oid = indexrelid
WHERE indisvalid AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype IN ('p', 'u', 'x'))
  AND indexrelid NOT IN (SELECT inhrelid FROM pg_inherits);

-- text on all: triggers
SELECT 'trigger', relname || '.' || tgname, pg_get_triggerdef(t.oid) || E';\n'
    || CASE tgenabled WHEN 'D' THEN format(E'ALTER TABLE %s DISABLE TRIGGER %I;\n', title, tgname) ELSE '' END
FROM relation JOIN pg_trigger t ON tgrelid = relation.oid
WHERE NOT tgisinternal AND coalesce(row_to_json(t) ->> 'tgparentid', '0') = '0';

-- text on all: routines, with all the overloads of a name in one file
SELECT kind, proname, rtrim(pg_get_functiondef(oid), E'\n') || E';\n\n' FROM routine WHERE kind <> 'aggregate' ORDER BY title;

-- text on all: comments
SELECT kind, relname, CASE objsubid WHEN 0 THEN format(E'COMMENT ON %s %s IS %L;\n', upper(kind), title, description)
                      ELSE format(E'COMMENT ON COLUMN %s.%I IS %L;\n', title, attname, description) END
FROM own JOIN pg_description ON objoid = own.oid AND classoid = 'pg_class'::regclass
LEFT JOIN attribute ON attrelid = objoid AND attnum = objsubid ORDER BY objsubid;

-- text on all: routines that not everybody may call
SELECT kind, proname, format(E'REVOKE ALL ON %s %s FROM PUBLIC;\n', upper(kind), title)
FROM routine WHERE kind <> 'aggregate' AND NOT has_function_privilege('public', oid, 'EXECUTE') ORDER BY title;

-- text on all: grants
SELECT kind, name, format(E'GRANT %s ON %s TO %s%s;\n', string_agg(privilege_type || columns, ', ' ORDER BY privilege_type), what,
    CASE grantee WHEN 0 THEN 'PUBLIC' ELSE quote_ident(pg_get_userbyid(grantee)) END, CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
FROM (
    SELECT kind, relname AS name, CASE relkind WHEN 'S' THEN 'SEQUENCE ' ELSE '' END || title AS what, '' AS columns, relowner AS owner, (aclexplode(relacl)).* FROM own
    UNION ALL SELECT kind, relname, title::text, format(' (%I)', attname), relowner, (aclexplode(attacl)).* FROM own JOIN attribute ON attrelid = oid
    UNION ALL SELECT kind, proname, upper(kind) || ' ' || title, '', proowner, (aclexplode(proacl)).* FROM routine WHERE kind <> 'aggregate'
    UNION ALL SELECT 'schema', nspname, format('SCHEMA %I', nspname), '', nspowner, (aclexplode(nspacl)).* FROM home WHERE nspname <> 'public'
) AS granted
WHERE grantee <> owner GROUP BY kind, name, what, columns, grantee, is_grantable ORDER BY 3;

-- left out on all: what has no query above
SELECT kind, proname FROM routine WHERE kind = 'aggregate'
UNION SELECT 'type', typname FROM datatype WHERE typtype IN ('b', 'r') AND typelem = 0
UNION SELECT 'operator', oprname FROM pg_operator o JOIN home ON home.oid = oprnamespace WHERE o.oid NOT IN (SELECT objid FROM extension)
UNION SELECT 'collation', collname FROM pg_collation o JOIN home ON home.oid = collnamespace WHERE o.oid NOT IN (SELECT objid FROM extension)
UNION SELECT 'rule', rulename FROM relation JOIN pg_rewrite ON ev_class = relation.oid WHERE rulename <> '_RETURN'
UNION SELECT 'foreign table', relname FROM relation JOIN pg_foreign_table ON ftrelid = relation.oid
      JOIN pg_foreign_server s ON s.oid = ftserver WHERE srvname <> 'gp_exttable_server';

-- left out on new: row security
SELECT 'policy', plain.relname || '.' || coalesce(polname, '(none)') FROM plain JOIN pg_class c USING (oid)
LEFT JOIN pg_policy ON polrelid = c.oid WHERE relrowsecurity;
