package dev.sqlferry.rules.target.trino;

import dev.sqlferry.translator.finding.RuleDoc;

/** What the shared lowerings do on Trino, under the codes of their findings there. */
final class TrinoDocs {
    static final RuleDoc PROCEDURE = new RuleDoc(
            "trino-procedure",
            "On Trino, a procedure or macro becomes a script with parameters, and each call is written out as its steps. Variables become expressions or one-row work tables, and IF becomes a condition on the statements under it.",
            "Trino has no procedures, and its scripts cannot branch, loop or catch errors. Loops over data, cursors, and handlers that carry on after an error of the engine are reported.",
            "Convert with --host python, which runs such code. Or rewrite the loop as one statement.",
            """
            -- to: trino
            CREATE MULTISET TABLE entry (amount INTEGER);
            REPLACE PROCEDURE post_once (IN p_amount INTEGER)
            BEGIN
              DECLARE v_entries INTEGER;
              SELECT COUNT(*) INTO v_entries FROM entry;
              IF v_entries = 0 THEN
                INSERT INTO entry VALUES (p_amount);
              END IF;
            END;
            CALL post_once(7);
            CALL post_once(8);
            SELECT amount FROM entry;
            -- expect:
            -- 7""");

    static final RuleDoc ROUTINE = new RuleDoc(
            "trino-routine",
            "On Trino, a function that only computes becomes a stored SQL routine, named SCHEMA_NAME. Each call states every argument.",
            "Trino's routines have variables, branches and loops, but no queries, recursion, handlers or parameter defaults.",
            "Write the function's query into the statements that call it, as a join.",
            """
            -- from: oracle
            -- to: trino
            CREATE FUNCTION with_tax(p_amount NUMBER, p_rate NUMBER DEFAULT 0.2) RETURN NUMBER IS
              v_tax NUMBER(9,2) := p_amount * p_rate;
            BEGIN
              RETURN p_amount + v_tax;
            END;
            /
            SELECT with_tax(10.03) FROM dual;
            -- expect:
            -- 12.04""");

    static final RuleDoc COLUMN_VALUE = new RuleDoc(
            "trino-column-value",
            "On Trino, defaults are written into each INSERT, and a value is rounded or stripped of its padding as its column would do it. An identity, or a sequence that fills a column, counts on from the column's highest value.",
            "Iceberg's columns have no defaults, identities or lengths, and Trino has no sequences.",
            "Give programs that insert rows the same defaults, and do not load one table from two runs at once.",
            """
                -- to: trino
                CREATE MULTISET TABLE part (id INTEGER NOT NULL, quantity INTEGER DEFAULT 9);
                INSERT INTO part (id) VALUES (2);
                SELECT * FROM part;
                -- expect:
                -- 2|9""");

    static final RuleDoc SESSION = new RuleDoc(
            "trino-session",
            "On Trino, a temporary table becomes a work table in the schema _wrk, with the run's id in its name, and is dropped at the end of the script. BEGIN and COMMIT are left out, and a ROLLBACK of changes is reported.",
            "Iceberg has no temporary tables, and each statement commits by itself.",
            "Make sure that the job can be run again after a failure, and run clean_up.sql after one.",
            """
                -- to: trino
                CREATE MULTISET VOLATILE TABLE draft (id INTEGER) ON COMMIT PRESERVE ROWS;
                INSERT INTO draft VALUES (2);
                SELECT * FROM draft;
                -- expect:
                -- 2""");

    static final RuleDoc STATEMENT = new RuleDoc(
            "trino-statement",
            "On Trino, a materialized view is refreshed when it is created, and locks are left out. Triggers, grants, savepoints and the steps that only psql can take are reported.",
            "Trino runs single statements on Iceberg's tables, and takes its rights from an access control of its own.",
            "Move the step into the job's scheduler, or into the statements that load the table.",
            """
                -- to: trino
                CREATE MULTISET TABLE rate (percentage INTEGER);
                GRANT SELECT ON rate TO analysts;
                -- expect: manual""");

    static final RuleDoc NAME = new RuleDoc(
            "trino-name",
            "On Trino, a source database is a schema, in the catalog that the setting trino.catalogs gives it. The table of an UPDATE or DELETE loses its alias.",
            "Trino's names have three parts, and it allows no alias there.",
            "",
            "");

    static final RuleDoc GROUPING = new RuleDoc(
            "trino-grouping",
            "On Trino, an expression in ROLLUP, CUBE, GROUPING SETS or GROUPING is first given a name in a lateral subquery.",
            "Trino takes only columns there.",
            "",
            """
                -- to: trino
                CREATE MULTISET TABLE sale (region VARCHAR(8), amount INTEGER);
                INSERT INTO sale VALUES ('East', 1);
                INSERT INTO sale VALUES ('EAST', 2);
                SELECT region, SUM(amount) FROM sale GROUP BY ROLLUP (region) ORDER BY GROUPING(region);
                -- expect:
                -- EAST|3
                -- NULL|3""");

    static final RuleDoc ROW_ORDER = new RuleDoc(
            "trino-row-order",
            "On Trino, a subquery's ORDER BY moves to the query around it, and a limit that is not a constant becomes a condition on row_number(). A descending key says where NULL goes.",
            "Trino drops a subquery's order unless that has a limit, limits only by a constant, and sorts NULL last in both directions.",
            "Sort in the query that limits or numbers the rows.",
            """
                -- from: oracle
                -- to: trino
                SELECT n FROM (SELECT LEVEL AS n FROM dual CONNECT BY LEVEL <= 3 ORDER BY 1 DESC) WHERE ROWNUM = 1;
                -- expect:
                -- 3""");

    static final RuleDoc SUBQUERY = new RuleDoc(
            "trino-subquery",
            "On Trino, IN with several columns becomes EXISTS where one can be NULL, and the first row of a correlated subquery is picked by an aggregate. A correlation that Trino cannot turn into a join is reported.",
            "Trino compares rows in IN as if NULL were a value, and runs no subquery once for each row.",
            "Rewrite the subquery as a join.",
            """
                -- to: trino
                CREATE MULTISET TABLE pair (a INTEGER, b INTEGER);
                INSERT INTO pair VALUES (1, NULL);
                SELECT COUNT(*) FROM pair WHERE (a, 2) NOT IN (SELECT a, b FROM pair);
                -- expect:
                -- 0""");

    static final RuleDoc MERGE = new RuleDoc(
            "trino-merge",
            "On Trino, an UPDATE with a join and UPDATE ... ELSE INSERT become MERGE, and a DELETE with a join tests EXISTS.",
            "Trino joins nothing in UPDATE or DELETE. Its MERGE is atomic, and fails on a row that is matched twice, as the sources do.",
            "Write to the view's table instead.",
            """
                -- to: trino
                CREATE MULTISET TABLE hit (page_no INTEGER, hits INTEGER);
                UPDATE hit SET hits = hits + 1 WHERE page_no = 1 ELSE INSERT INTO hit VALUES (1, 1);
                SELECT * FROM hit;
                -- expect:
                -- 1|1""");

    static final RuleDoc MERGE_STRATEGY = new RuleDoc(
            "trino-merge-strategy",
            "With --merge split, a MERGE on Trino becomes DELETE, UPDATE and INSERT. With --merge rebuild, the table's new rows are built in a work table, and replace the old ones.",
            "Rows are matched once, against the state before the statement, and a row that is matched twice is an error. Unlike MERGE, the steps are not atomic.",
            "Keep readers away while the steps run, and run the job again after a failure.",
            "");

    static final RuleDoc TABLES = new RuleDoc(
            "trino-tables",
            "On Trino, keys, checks and indexes are left out, and partitions become Iceberg's. A NUMBER with no precision becomes a decimal of 38 digits.",
            "Iceberg enforces only NOT NULL, and has no intervals, virtual columns or numbers of any scale.",
            "Check the rows in the job that loads the table; --layout dbt writes a test for each key. The setting trino.number-scale moves the point.",
            """
                -- to: trino
                CREATE MULTISET TABLE sale (id INTEGER NOT NULL, sold_dt DATE) UNIQUE PRIMARY INDEX (id)
                PARTITION BY RANGE_N(sold_dt BETWEEN DATE '2024-01-01' AND DATE '2024-12-31' EACH INTERVAL '1' MONTH, NO RANGE, UNKNOWN);
                SELECT COUNT(*) FROM sale;
                -- expect:
                -- 0""");

    private TrinoDocs() {}
}
