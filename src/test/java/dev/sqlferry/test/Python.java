package dev.sqlferry.test;

import dev.sqlferry.grammar.ast.Lists;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** Runs a converted module. The variable SQLFERRY_TEST_PYTHON names a Python that has Trino's client. */
final class Python {
    private static final String PROGRAM = System.getenv().getOrDefault("SQLFERRY_TEST_PYTHON", "python3");
    private static final String CALLER = """
            import sys, types
            from trino.dbapi import connect
            sys.modules["program"] = module = types.ModuleType("program")
            exec(compile(sys.stdin.read(), "program.py", "exec"), module.__dict__)
            connection = connect(
                host="127.0.0.1", port=int(sys.argv[1]), user="test", catalog="iceberg", schema=sys.argv[2], timezone="UTC")
            for row in module.main(connection) or []:
                print("|".join("NULL" if cell is None else str(cell) for cell in row))
            """;

    private Python() {}

    /** The rows that its main gives. */
    static List<String> run(String module, Trino database) throws SQLException {
        Programs.Outcome outcome =
                Programs.run(module, PROGRAM, "-c", CALLER, Integer.toString(TrinoProcess.port()), database.schema());
        Assumptions.assumeFalse(outcome.error().contains("No module named 'trino'"), "Trino's client is not installed");
        if (outcome.status() != 0) {
            throw new SQLException(Lists.last(outcome.error().lines().toList()));
        }
        return outcome.output().lines().toList();
    }
}
