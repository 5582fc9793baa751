package dev.sqlferry.translator.print;

import static dev.sqlferry.translator.print.Docs.BLANK_LINE;
import static dev.sqlferry.translator.print.Docs.NEW_LINE;
import static dev.sqlferry.translator.print.Docs.comment;
import static dev.sqlferry.translator.print.Docs.doc;
import static dev.sqlferry.translator.print.Docs.join;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.SourceComment;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.finding.Diagnostic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Attaches a unit's comments, blank lines and review findings to the output for the code that they stood beside. */
final class CommentPlacer {
    private final SourceText source;
    private final Doc.Anchor root;
    private final List<Doc.Anchor> statements = new ArrayList<>();
    private final NavigableMap<Integer, Doc.Anchor> byStart = new TreeMap<>();
    private final NavigableMap<Integer, Doc.Anchor> byEnd = new TreeMap<>();

    private final List<SourceComment> comments;
    private final int lastComment;
    private final UnaryOperator<String> style;

    /** The start of the first code behind the last comment. What starts later needs no index. */
    private int horizon;

    CommentPlacer(SourceText source, Doc.Anchor root, List<SourceComment> comments, UnaryOperator<String> style) {
        this.style = style;
        this.comments = comments;
        this.lastComment = comments.stream()
                .mapToInt(comment -> comment.span().start())
                .max()
                .orElse(-1);
        this.horizon = comments.isEmpty() ? -1 : Integer.MAX_VALUE;
        this.source = source;
        this.root = root;
        collect(root);
    }

    private void collect(Doc doc) {
        if (doc instanceof Doc.Parts parts) {
            for (Doc part : parts.parts()) {
                collect(part);
            }
        } else if (doc instanceof Doc.Indented indented) {
            collect(indented.content());
        } else if (doc instanceof Doc.Group group) {
            collect(group.content());
        } else if (doc instanceof Doc.Anchor anchor) {
            if (anchor.isStatement || anchor.span.start() <= horizon) {
                byStart.putIfAbsent(anchor.span.start(), anchor);
            }
            if (anchor.span.start() >= lastComment) {
                horizon = Math.min(horizon, anchor.span.start());
            }
            if (anchor.span.end() <= lastComment && anchor.span.end() > anchor.span.start()) {
                byEnd.putIfAbsent(anchor.span.end(), anchor);
            }
            if (anchor.isStatement) {
                statements.add(anchor);
            }
            collect(anchor.content);
        }
    }

    void placeComments() {
        comments.forEach(this::place);
    }

    void place(List<Diagnostic> diagnostics) {
        placeComments();
        for (Doc.Anchor anchor : byStart.values()) {
            if (anchor.isStatement && followsBlankLine(anchor.span.start())) {
                anchor.before.add(BLANK_LINE);
            }
        }
        for (Diagnostic diagnostic : diagnostics) {
            boolean isBlocked =
                    diagnostic.severity() == Severity.MANUAL && diagnostic.doc().equals(CoreDocs.BLOCKED);
            if (isBlocked || (diagnostic.severity() == Severity.REVIEW && diagnostic.onceKey() == null)) {
                Doc.Anchor around = statements.stream()
                        .filter(anchor -> anchor.span.contains(diagnostic.span()))
                        .min(Comparator.comparingInt(anchor -> anchor.span.end() - anchor.span.start()))
                        .orElse(root);
                around.before.add(doc(
                        Docs.mapText(
                                comment("sqlferry: " + (isBlocked ? "manual " : "review ")
                                        + diagnostic.doc().code() + ": "
                                        + diagnostic.message().replace('\n', ' ')),
                                style),
                        NEW_LINE));
            }
        }
    }

    private void place(SourceComment comment) {
        int start = comment.span().start();
        Map.Entry<Integer, Doc.Anchor> previous = byEnd.floorEntry(start);
        Map.Entry<Integer, Doc.Anchor> next = byStart.ceilingEntry(start);
        List<String> lines = Lists.map(lines(comment.span()), style);
        Doc block =
                doc(followsBlankLine(start) ? BLANK_LINE : null, join(NEW_LINE, Lists.map(lines, line -> doc(line))));
        if (comment.trailing()
                && lines.size() == 1
                && previous != null
                && source.line(previous.getKey()) == source.line(start)) {
            previous.getValue().behind.add(lines.get(0));
        } else if (next != null
                && (next.getKey() == comment.anchor()
                        || comment.trailing()
                        || previous == null
                        || !previous.getValue().isStatement)) {
            next.getValue().before.add(doc(block, NEW_LINE));
        } else if (previous != null && previous.getValue().isStatement) {
            previous.getValue().below.add(doc(NEW_LINE, block, NEW_LINE));
        } else {
            root.before.add(doc(block, NEW_LINE));
        }
    }

    /** The comment's lines, without the indentation that they share. */
    private List<String> lines(Span span) {
        String text = source.quote(span).replace('\0', ' ');
        int margin = source.column(span.start()) - 1;
        List<String> lines = text.lines()
                .map(line -> line.substring(Math.min(
                                margin, line.length() - line.stripLeading().length()))
                        .stripTrailing())
                .toList();
        // Standard SQL nests block comments, and the sources do not. A client may have a sign of its own.
        boolean isStandard = text.startsWith("--") || (text.startsWith("/*") && text.indexOf("/*", 2) < 0);
        return isStandard ? lines : Lists.map(lines, line -> "-- " + line);
    }

    private boolean followsBlankLine(int position) {
        int lineStart = source.lineAt(position).start();
        return lineStart > 0 && source.startsLine(position) && source.startsLine(lineStart - 1);
    }
}
