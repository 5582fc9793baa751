package dev.sqlferry.rules.source.oracle.type;

import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.rules.source.oracle.function.OracleFunction;
import dev.sqlferry.translator.engine.Resources;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The dictionary views that have a runtime view in their place. dictionary.sql declares their columns. */
final class DictionaryViews {
    private static final class Loaded {
        static final Map<String, TableShape> SHAPES = load();
    }

    private DictionaryViews() {}

    /** A DBA_ view shows what its ALL_ view does. */
    static @Nullable TableShape shape(String written) {
        String name = written.startsWith("dba_") ? "all_" + written.substring("dba_".length()) : written;
        return name.startsWith("user_") || name.startsWith("all_") || name.startsWith("nls_")
                ? Loaded.SHAPES.get(name)
                : null;
    }

    private static Map<String, TableShape> load() {
        Map<String, TableShape> shapes = new HashMap<>();
        for (ParsedUnit unit : OracleFunction.PARSER.parse(new SourceText(
                "dictionary",
                Resources.text(DictionaryViews.class, "/dev/sqlferry/rules/source/oracle/supplied/dictionary.sql")))) {
            if (unit.statement() instanceof CreateTable view) {
                String name = view.name().name();
                shapes.put(
                        name,
                        TableShape.virtual(
                                RuntimeFunction.object("dictionary_" + name),
                                Lists.map(view.columns(), column -> new Field(column.name(), column.type()))));
            }
        }
        return shapes;
    }
}
