package dev.sqlferry.translator.catalog;

import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.SchemaObject;
import dev.sqlferry.grammar.ast.SchemaObject.Cascading;
import dev.sqlferry.grammar.ast.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Recognises the numbered steps of a schema's history, such as {@code V7__orders.sql} or {@code 1.4/tables.sql}. What
 * one of them drops stays dropped, whereas a job may drop a key only for a while.
 */
public final class Migrations {
    private static final Pattern FLYWAY = Pattern.compile("(?:^|/)V\\d[\\d._]*__[^/]*$");
    private static final Pattern NUMBERED = Pattern.compile(
            "(?i)(?:^|/)(?:(?:v|[a-z]{2,9}[-_])?\\d+[-_.][^/]*|v?\\d+(?:\\.\\d+)+/[^/]*|[^/]*[-_]v\\d+[-_.][^/]*)$");
    private static final Pattern VERSION_AND_NAME = Pattern.compile("(?i)(?:(?<![^/])v?\\d+(?:\\.\\d+)+/)?[^/]*$");
    private static final Pattern UNDOING = Pattern.compile(
            "(?i)(?<![a-z])(?:drop|down|undo|rollback|revert|uninstall|clean(?:up)?|teardown)(?![a-z])");

    private Migrations() {}

    public static boolean isStep(String file, List<Statement> statements) {
        String path = file.replace('\\', '/');
        return FLYWAY.matcher(path).find()
                || (NUMBERED.matcher(path).find()
                        && !UNDOING.matcher(FilePaths.lastName(path)).find()
                        && Lists.any(statements, Migrations::defines));
    }

    /** The folder that a step shares with the others of its history. */
    static String seriesOf(String file) {
        return VERSION_AND_NAME.matcher(file.replace('\\', '/')).replaceFirst("");
    }

    private static boolean defines(Statement statement) {
        return (statement instanceof Ddl || statement instanceof SchemaObject)
                && !(statement instanceof Drop || statement instanceof Cascading);
    }

    /** The files that define tables, then the steps, then the rest, whose code is the current one. */
    public static <F> List<F> inOrder(
            List<F> files, Function<F, String> name, Function<F, List<Statement>> statements) {
        List<F> base = new ArrayList<>();
        List<F> steps = new ArrayList<>();
        List<F> rest = new ArrayList<>();
        for (F file : files) {
            List<Statement> own = statements.apply(file);
            if (isStep(name.apply(file), own)) {
                steps.add(file);
            } else {
                (Lists.any(own, Migrations::shapesTable) ? base : rest).add(file);
            }
        }
        return steps.isEmpty() ? files : Lists.concat(base, Lists.concat(steps, rest));
    }

    private static boolean shapesTable(Statement statement) {
        return statement instanceof CreateTable
                || statement instanceof CreateIndex
                || (statement instanceof AlterTable alter
                        && Lists.any(alter.actions(), AddConstraint.class::isInstance));
    }
}
