package dev.sqlferry.test;

import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;

/** An Oracle repository of any size, with each thing that the HTML report has to show. */
record GeneratedWarehouse(Migration project) {
    private static final int TABLES = 40;
    private static final int ROUTINES = 200;
    private static final int JOB_LENGTH = 250;
    private static final String FINE = "log_step('done');";
    private static final String MANUAL = "DBMS_SCHEDULER.RUN_JOB('nightly');";
    private static final List<String> ENDINGS = List.of(
            FINE,
            MANUAL,
            FINE,
            "SELECT COUNT(*) INTO n FROM dba_redo_log;",
            "SELECT COUNT(*) INTO n FROM sys.dba_redo_log;",
            "SELECT MAX(rate) INTO n FROM legacy_rates;");

    /** Jobs fill it up to at least so many units. */
    void write(int units) throws IOException {
        project.write(
                "src/ddl/tables.sql",
                repeated(
                        TABLES,
                        i ->
                                "CREATE TABLE t%d (id NUMBER(9) PRIMARY KEY, parent NUMBER(9) REFERENCES t%d (id), note VARCHAR2(99));\n"
                                        .formatted(i, i / 2)));
        project.write(
                "src/ddl/others.sql",
                """
            CREATE SEQUENCE audit_id;
            CREATE TRIGGER audit_id BEFORE INSERT ON t0 FOR EACH ROW BEGIN :NEW.note := 'audited'; END;
            /
            CREATE TYPE point AS OBJECT (x NUMBER, y NUMBER);
            /
            CREATE FUNCTION origin RETURN point IS BEGIN RETURN point(0, 0); END;
            /
            CREATE PROCEDURE log_step(what VARCHAR2) IS BEGIN INSERT INTO t0 (id, note) VALUES (audit_id.NEXTVAL, what); END;
            /
            CREATE VIEW "<img src=x>" AS SELECT '</script><img src=x>' AS markup FROM t0;
            CREATE VIEW dropped_view AS SELECT id FROM t1;
            CREATE VIEW moved_view AS SELECT id FROM t2;
            CREATE SEQUENCE unused;
            """ + "CREATE VIEW long_line AS SELECT '" + "x".repeat(900) + "' AS text FROM t0;\n"
                        + "CREATE VIEW wide_view AS SELECT\n"
                        + repeated(240, i -> "    note || '" + i + "' AS c" + i + ",\n")
                        + "    id FROM t3;\n");
        project.write("src/ddl/changes.sql", """
            CREATE INDEX archive_id ON archive (id);
            CREATE PROCEDURE draw(shape lost_type) IS BEGIN lost_routine(1); END;
            /
            """);
        project.write("src/packages/billing.sql", """
            CREATE PACKAGE billing AS
              PROCEDURE charge(amount NUMBER);
              PROCEDURE charge(label VARCHAR2);
              PROCEDURE close_month;
            END;
            /
            CREATE PACKAGE BODY billing AS
              PROCEDURE close_month IS BEGIN DELETE FROM t5; END;
              PROCEDURE charge(amount NUMBER) IS BEGIN DELETE FROM t6; END;
              PROCEDURE charge(label VARCHAR2) IS BEGIN DELETE FROM t7; END;
            END;
            /
            """);
        project.write(
                "src/routines/long.sql",
                "CREATE PROCEDURE long_load IS\nBEGIN\n"
                        + repeated(
                                800,
                                i -> i % 50 == 19
                                        ? "  DBMS_SCHEDULER.RUN_JOB('job " + i + "');\n"
                                        : "  log_step('step " + i + "');\n")
                        + "END;\n/\n");
        project.write(
                "src/routines/nested.sql",
                "CREATE PROCEDURE outer_load IS\n" + repeated(60, i -> "  n" + i + " NUMBER;\n")
                        + "  PROCEDURE inner_load IS\n  BEGIN\n    " + MANUAL
                        + "\n  END;\nBEGIN\n  inner_load;\nEND;\n/\n");
        for (int file = 0; file < ROUTINES / 10; file++) {
            int first = file * 10;
            project.write("src/routines/r" + file + ".sql", repeated(10, i -> routine(first + i)));
        }
        for (int job = 0; job * JOB_LENGTH < units - ROUTINES - TABLES; job++) {
            String table = "t" + job % TABLES;
            project.write(
                    "src/jobs/j" + job + ".sql",
                    repeated(JOB_LENGTH, i -> "DELETE FROM " + table + " WHERE id = " + i + ";\n"));
        }
    }

    /** A week's work: one unit is fixed, one gets worse, two are new and one is gone. Many move. */
    void edit() throws IOException {
        project.edit("src/routines/r0.sql", routine(1), "\n\n" + routine(1).replace(MANUAL, FINE));
        project.edit("src/routines/r0.sql", routine(2), routine(2).replace(FINE, MANUAL));
        project.edit("src/routines/long.sql", "BEGIN\n", "BEGIN\n  DBMS_SCHEDULER.RUN_JOB('first');\n");
        project.edit("src/jobs/j3.sql", "id = 5;\n", "id = 5;\nDELETE FROM t3 WHERE id < 0;\n");
        project.edit(
                "src/packages/billing.sql",
                "BODY billing AS\n",
                "BODY billing AS\n  PROCEDURE charge(due DATE) IS BEGIN NULL; END;\n");
        String moved = "CREATE VIEW moved_view AS SELECT id FROM t2;\n";
        project.edit("src/ddl/others.sql", "CREATE VIEW dropped_view AS SELECT id FROM t1;\n" + moved, "");
        project.write("src/views/moved.sql", moved);
    }

    private static String routine(int number) {
        return """
            CREATE PROCEDURE load_%d IS
              n NUMBER;
            BEGIN
              INSERT INTO t%d (id, note)
              SELECT id, note FROM t%d;
              load_%d;
              %s
            END;
            /
            """.formatted(
                number, number % TABLES, (number * 7 + 1) % TABLES, number / 2, ENDINGS.get(number % ENDINGS.size()));
    }

    private static String repeated(int count, IntFunction<String> piece) {
        return String.join("", Lists.generate(count, piece));
    }
}
