package dev.sqlferry.translator.dynamic;

import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.SourceComment;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Dml;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.SchemaObject.ChangeTrigger;
import dev.sqlferry.grammar.ast.SchemaObject.PackageBody;
import dev.sqlferry.grammar.ast.SourceDeclaration.Pragma;
import dev.sqlferry.grammar.ast.SourceStep.ExecuteImmediate;
import dev.sqlferry.grammar.ast.SourceStep.OpenForText;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Written;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Follows the code that builds dynamic SQL, and puts the parsed statement in its place, so that it is bound and translated
 * like any other. What is only known at run time stays a hole in it.
 */
public final class DynamicSql {
    private final SourceParser parser;
    private final boolean commitsAtDdl;
    private final DynamicSqlLibrary library;

    /** What all routines of a unit share. Those that take code are added to {@code found}. */
    record Surroundings(
            SourceParser parser,
            SourceText source,
            Callees callees,
            Callees found,
            List<SourceComment> comments,
            boolean commitsAtDdl,
            DynamicSqlLibrary library) {
        Routine expanded(Routine routine, TextState state, boolean mayCommit) {
            BodyExpansion expansion = new BodyExpansion(
                    this,
                    routine.parameters(),
                    routine.body(),
                    (mayCommit && routine.kind() == ObjectKind.PROCEDURE) || isAutonomous(routine.body()));
            Routine expanded = routine.withBody(expansion.expanded(state.copy()));
            if (!expansion.codeParameters().isEmpty()) {
                found.add(routine, expansion.codeParameters());
            }
            return expanded;
        }
    }

    public DynamicSql(SourceParser parser, boolean commitsAtDdl, DynamicSqlLibrary library) {
        this.library = library;
        this.parser = parser;
        this.commitsAtDdl = commitsAtDdl;
    }

    /** What calls need to know of a file's routines. */
    public Callees calleesIn(SourceText source, List<ParsedUnit> units) {
        Callees found = new Callees();
        for (ParsedUnit unit : Lists.filter(units, DynamicSql::holdsCode)) {
            Statement statement = Objects.requireNonNull(unit.statement());
            boolean[] runsText = {false};
            Trees.walk(statement, node -> {
                if (node instanceof Routine routine) {
                    found.add(routine, List.of());
                }
                runsText[0] |= runsText(node) || (node instanceof Assign assign && runsText(assign.value()));
                return !(node instanceof Expr || node instanceof Dml);
            });
            if (runsText[0] || library.follows(statement)) {
                expanded(
                        unit,
                        new Surroundings(
                                parser, source, new Callees(), found, new ArrayList<>(), commitsAtDdl, library));
            }
        }
        return found;
    }

    public static Callees all(List<Callees> ofFiles) {
        Callees all = new Callees();
        ofFiles.forEach(all::addAll);
        return all;
    }

    public List<ParsedUnit> expanded(SourceText source, List<ParsedUnit> units, Callees callees) {
        boolean anyTakesCode = callees.anyTakesCode();
        return Lists.map(units, unit -> {
            Statement statement = unit.statement();
            boolean isConcerned = statement != null
                    && holdsCode(unit)
                    && Trees.any(
                            statement,
                            node -> runsText(node)
                                    || (anyTakesCode && callees.takingCode(Written.callee(node)) != null));
            return isConcerned || (statement != null && holdsCode(unit) && library.follows(statement))
                    ? expanded(
                            unit,
                            new Surroundings(
                                    parser,
                                    source,
                                    callees,
                                    new Callees(),
                                    new ArrayList<>(unit.comments()),
                                    commitsAtDdl,
                                    library))
                    : unit;
        });
    }

    private static boolean isAutonomous(Node body) {
        return body instanceof Block block
                && Lists.any(
                        block.declarations(),
                        declaration -> declaration instanceof Pragma pragma && pragma.isAutonomous());
    }

    private static boolean holdsCode(ParsedUnit unit) {
        return unit.statement() != null
                && !(unit.statement() instanceof Dml
                        || unit.statement() instanceof CreateTable
                        || unit.statement() instanceof CreateView);
    }

    private boolean runsText(Node node) {
        return node instanceof ExecuteImmediate
                || node instanceof OpenForText
                || (node instanceof Invoke call && library.runsText(call))
                || library.statementIn(node) != null;
    }

    private static ParsedUnit expanded(ParsedUnit unit, Surroundings around) {
        Statement written = Objects.requireNonNull(unit.statement());
        try {
            Statement statement = (Statement) expanded(written, new TextState(around.library()), around, true);
            around.comments()
                    .sort(Comparator.comparingInt(comment -> comment.span().start()));
            return new ParsedUnit(
                    unit.span(),
                    statement,
                    unit.error(),
                    List.copyOf(around.comments()),
                    unit.joinsPrevious(),
                    unit.neededFullContext(),
                    unit.lacksTerminator());
        } catch (RuntimeException | StackOverflowError e) {
            // The binder reports each statement of dynamic SQL that is left.
            return unit;
        }
    }

    private static Node expanded(Node node, TextState state, Surroundings around, boolean mayCommit) {
        if (node instanceof Routine routine) {
            return around.expanded(routine, state, mayCommit);
        }
        if (node instanceof Block || node instanceof Invoke || node instanceof ExecuteImmediate) {
            return new BodyExpansion(around, List.of(), (Statement) node, mayCommit || isAutonomous(node))
                    .expanded(state.copy());
        }
        if (node instanceof PackageBody body) {
            Set<String> assigned = new Assignments(around.callees()).in(List.of(body));
            for (Declaration member : body.members()) {
                Expr value = member.initialValue();
                String name = member.declaredName();
                List<Piece> text = value == null || assigned.contains(name)
                        ? List.of()
                        : state.evaluate(value, member, variable -> {});
                if (Piece.constant(text) != null && Piece.holdsSql(text)) {
                    state.assign(name, text);
                }
            }
        }
        boolean partsMayCommit = mayCommit && !(node instanceof Trigger || node instanceof ChangeTrigger);
        return Trees.mapChildren(
                node,
                part -> expanded(
                        part,
                        state,
                        around,
                        partsMayCommit && !(node instanceof PackageBody && part instanceof Block)));
    }
}
