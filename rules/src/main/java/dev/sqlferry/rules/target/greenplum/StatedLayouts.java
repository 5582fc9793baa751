package dev.sqlferry.rules.target.greenplum;

import static dev.sqlferry.translator.print.Docs.NEW_LINE;
import static dev.sqlferry.translator.print.Docs.doc;
import static dev.sqlferry.translator.print.Docs.join;
import static dev.sqlferry.translator.print.Docs.parens;
import static dev.sqlferry.translator.print.Docs.tallList;
import static dev.sqlferry.translator.print.Docs.words;

import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Layout;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.TableExpr.BoundRole;
import dev.sqlferry.grammar.ast.TableExpr.SliceBound;
import dev.sqlferry.grammar.ast.TableExpr.StatedPartitions;
import dev.sqlferry.grammar.ast.TableExpr.StatedSlice;
import dev.sqlferry.grammar.ast.TableExpr.StatedStorage;
import dev.sqlferry.translator.print.Doc;
import dev.sqlferry.translator.print.Docs;
import dev.sqlferry.translator.print.Printer;
import dev.sqlferry.translator.print.TablePrinter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a table's storage, distribution and partitions as its source has stated them. */
record StatedLayouts(Printer printer) {

    TablePrinter.Clauses clauses(CreateTable table, TablePrinter.Clauses plain) {
        Layout layout = table.layout();
        List<StatedStorage> storage = Lists.ofType(layout.partitioning(), StatedStorage.class);
        List<StatedPartitions> levels = Lists.ofType(layout.partitioning(), StatedPartitions.class);
        Doc options = storage.isEmpty() || storage.get(0).options().isEmpty()
                ? null
                : doc(NEW_LINE, options(storage.get(0).options()));
        Doc spread = distribution(layout, Lists.any(storage, StatedStorage::isReplicated));
        boolean hasSlices = Lists.any(levels, level -> !level.slices().isEmpty());
        return new TablePrinter.Clauses(
                plain.command(),
                plain.copied(),
                doc(plain.ending(), options, plain.storage()),
                doc(spread == null ? null : doc(NEW_LINE, spread), hasSlices ? partitions(levels) : null));
    }

    private static String options(List<String> options) {
        return "WITH (" + String.join(", ", options) + ")";
    }

    private @Nullable Doc distribution(Layout layout, boolean isReplicated) {
        if (isReplicated || layout.unkeyed()) {
            return doc(isReplicated ? "DISTRIBUTED REPLICATED" : "DISTRIBUTED RANDOMLY");
        }
        return layout.distribution().isEmpty() ? null : doc("DISTRIBUTED BY", printer.names(layout.distribution()));
    }

    private Doc partitions(List<StatedPartitions> levels) {
        List<Doc> parts = Lists.generate(levels.size(), i -> {
            StatedPartitions level = levels.get(i);
            Doc template = i == 0 || level.slices().isEmpty()
                    ? null
                    : doc(" SUBPARTITION TEMPLATE ", slices(level.slices(), "SUBPARTITION "));
            return doc(
                    NEW_LINE,
                    i == 0 ? "PARTITION BY " : "SUBPARTITION BY ",
                    words(level.method()),
                    " ",
                    parens(printer.expressions.list(level.keys())),
                    template);
        });
        return doc(Docs.all(parts), " ", slices(levels.get(0).slices(), "PARTITION "));
    }

    private Doc slices(List<StatedSlice> slices, String keyword) {
        return tallList(Lists.map(slices, slice -> {
            List<Doc> parts = new ArrayList<>();
            if (slice.name() != null) {
                parts.add(doc(slice.isDefault() ? "DEFAULT " : null, keyword, printer.name(slice.name())));
            }
            slice.bounds().forEach(bound -> parts.add(bound(bound)));
            if (!slice.options().isEmpty()) {
                parts.add(doc(options(slice.options())));
            }
            if (!slice.slices().isEmpty()) {
                parts.add(slices(slice.slices(), "SUBPARTITION "));
            }
            return join(doc(" "), parts);
        }));
    }

    private Doc bound(SliceBound bound) {
        return doc(
                words(bound.role()),
                " ",
                parens(printer.expressions.list(bound.values())),
                bound.role() == BoundRole.END && bound.isInclusive() ? " INCLUSIVE" : null,
                bound.role() == BoundRole.START && !bound.isInclusive() ? " EXCLUSIVE" : null);
    }
}
