package dev.sqlferry.rules.target.greenplum;

import static dev.sqlferry.translator.print.Docs.NEW_LINE;
import static dev.sqlferry.translator.print.Docs.doc;
import static dev.sqlferry.translator.print.Docs.filled;
import static dev.sqlferry.translator.print.Docs.join;
import static dev.sqlferry.translator.print.Docs.parens;
import static dev.sqlferry.translator.print.Docs.tallList;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Partitions;
import dev.sqlferry.grammar.ast.Placement;
import dev.sqlferry.grammar.ast.SchemaObject;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.rules.target.postgres.print.PostgresPrinter;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.print.Doc;
import dev.sqlferry.translator.print.Spelling;
import dev.sqlferry.translator.print.TablePrinter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to each table how the cluster keeps it. */
final class GreenplumPrinter extends PostgresPrinter {
    /** A longer table name is cut in its partitions' names, which then need a suffix to differ from another table's. */
    private static final int LONGEST_KEPT_NAME = 46;

    GreenplumPrinter(Spelling spelling, SourceText source) {
        super(spelling, source);
    }

    @Override
    protected TablePrinter.Clauses clauses(CreateTable table) {
        TablePrinter.Clauses plain = super.clauses(table);
        Placement placement = table.layout().placement();
        if (placement == null) {
            return new StatedLayouts(this).clauses(table, plain);
        }
        // A copy is stored as its model is, and cannot say so again. Only a partitioned one may have to.
        boolean copiesStorage = table.model() != null
                && (placement.partitions() == null || spelling.has(Capability.COPIED_PARTITION_STORAGE));
        return new TablePrinter.Clauses(
                plain.command(),
                plain.copied() + (copiesStorage ? "" : " EXCLUDING STORAGE"),
                doc(copiesStorage ? null : storage(placement), plain.storage()),
                doc(
                        NEW_LINE,
                        distribution(placement),
                        placement.partitions() == null
                                ? null
                                : partitions(
                                        placement.partitions(), table.name().name())));
    }

    @Override
    protected Doc object(SchemaObject object) {
        return object instanceof CreateMaterializedView view
                        && !view.distribution().isEmpty()
                ? doc(super.object(view), NEW_LINE, "DISTRIBUTED BY", names(view.distribution()))
                : super.object(object);
    }

    private static Doc storage(Placement placement) {
        if (placement.form() == Placement.Form.HEAP) {
            return doc();
        }
        return doc(
                NEW_LINE,
                "WITH (appendoptimized=true",
                placement.form() == Placement.Form.COLUMN ? ", orientation=column" : null,
                placement.compression() == null
                        ? null
                        : ", compresstype=" + placement.compression() + ", compresslevel=5",
                ")");
    }

    private Doc distribution(Placement placement) {
        if (placement.replicated()) {
            return doc("DISTRIBUTED REPLICATED");
        }
        return placement.key().isEmpty() ? doc("DISTRIBUTED RANDOMLY") : doc("DISTRIBUTED BY", names(placement.key()));
    }

    private Doc partitions(Partitions partitions, String table) {
        String suffix =
                table.length() > LONGEST_KEPT_NAME && !Marks.in(table) ? "_%08x".formatted(table.hashCode()) : "";
        List<Partitions.Slice> slices = partitions.slices();
        return doc(
                NEW_LINE,
                slices.get(0) instanceof Partitions.ListSlice ? "PARTITION BY LIST (" : "PARTITION BY RANGE (",
                name(partitions.column()),
                ") ",
                tallList(Lists.append(
                        Lists.generate(slices.size(), i -> slice(slices.get(i), i + 1, suffix)),
                        doc("DEFAULT PARTITION other_rows" + suffix))));
    }

    private Doc slice(Partitions.Slice slice, int number, String suffix) {
        List<Doc> parts = new ArrayList<>();
        if (slice.name() != null || !suffix.isEmpty()) {
            parts.add(doc("PARTITION ", name(requireNonNullElse(slice.name(), "p" + number) + suffix)));
        }
        if (slice instanceof Partitions.RangeSlice range) {
            addIfStated("START", range.start(), parts);
            addIfStated("END", range.end(), parts);
            addIfStated("EVERY", range.every(), parts);
        } else {
            parts.add(doc("VALUES ", parens(filled(Lists.map(((Partitions.ListSlice) slice).values(), this::value)))));
        }
        return join(doc(" "), parts);
    }

    private void addIfStated(String keyword, @Nullable Expr value, List<Doc> parts) {
        if (value != null) {
            parts.add(doc(keyword, " (", value(value), ")"));
        }
    }
}
