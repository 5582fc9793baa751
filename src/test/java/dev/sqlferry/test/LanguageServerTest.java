package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The language server, over its protocol. */
class LanguageServerTest {
    private static final String TABLE = "CREATE MULTISET TABLE mart.fee (amount DECIMAL(9,2), days INTEGER);\n";

    @TempDir
    Path project;

    private EditorSession editor;

    @BeforeEach
    void start() throws Exception {
        settings("teradata");
        Files.writeString(Files.createDirectory(project.resolve("src")).resolve("fee.sql"), TABLE);
        editor = new EditorSession(project);
    }

    @AfterEach
    void stop() throws Exception {
        editor.close();
    }

    private void settings(String from) throws IOException {
        Files.writeString(
                project.resolve("sqlferry.toml"),
                "from = '" + from + "'\nto = 'postgres'\npaths = ['src']\ntargets = ['hand']\n");
    }

    private String uri(String name) {
        return project.resolve(name).toUri().toString();
    }

    private static List<String> codes(List<Diagnostic> findings) {
        return Lists.map(findings, finding -> finding.getCode().getLeft());
    }

    private static Range range(int line, int column, int endLine, int endColumn) {
        return new Range(new Position(line, column), new Position(endLine, endColumn));
    }

    private List<TextEdit> edits(String uri, Range selection, String kind) {
        CodeActionParams params = new CodeActionParams(
                new TextDocumentIdentifier(uri), selection, new CodeActionContext(List.of(), List.of(kind)));
        var actions = editor.server.getTextDocumentService().codeAction(params).join();
        assertThat(actions).hasSize(1);
        return actions.get(0).getRight().getEdit().getChanges().get(uri);
    }

    @Test
    void positionsHoldWithCyrillicEmojiAndCrlf() throws Exception {
        List<Diagnostic> findings =
                editor.open(uri("src/отчёт 1.sql"), "-- сбор\r\nSELECT 'я😀', dayz FROM mart.fee;\r\n");
        assertThat(codes(findings)).containsExactly("unresolved-name");
        assertThat(findings.get(0).getRange()).isEqualTo(range(1, 14, 1, 18));
    }

    @Test
    void unsavedAndSavedDefinitionsReachOtherDocuments() throws Exception {
        String query = uri("src/query.sql");
        assertThat(codes(editor.open(query, "SELECT rate FROM mart.fee;"))).containsExactly("unresolved-name");
        editor.open(uri("src/fee.sql"), TABLE.replace("days", "rate"));
        editor.await(query, next -> next.getDiagnostics().isEmpty());
        editor.server
                .getTextDocumentService()
                .didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri("src/fee.sql"))));
        editor.await(query, next -> !next.getDiagnostics().isEmpty());
        Files.writeString(project.resolve("src/more.sql"), "ALTER TABLE mart.fee ADD rate INTEGER;");
        editor.server
                .getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(uri("src/more.sql"), FileChangeType.Created))));
        editor.await(query, next -> next.getDiagnostics().isEmpty());
    }

    @Test
    void hoverExplainsTheRuleAndShowsTheTranslation() throws Exception {
        editor.open("untitled:Untitled-1", "SELECT amount / days FROM mart.fee;\nSELECT a / 2 FROM gone;");
        Function<Integer, String> hover = line -> editor.server
                .getTextDocumentService()
                .hover(new HoverParams(new TextDocumentIdentifier("untitled:Untitled-1"), new Position(line, 8)))
                .join()
                .getContents()
                .getRight()
                .getValue();
        assertThat(hover.apply(0)).startsWith("```sql\n").contains("sqlferry2_mart.round_even(amount / days, 2)");
        assertThat(hover.apply(1)).contains("**unknown-type**", "depend on types", "FROM gone");
    }

    @Test
    void convertingASelectionReplacesWholeStatementsWithTheirComments() throws Exception {
        String uri = uri("src/a.sql");
        editor.open(uri, "SEL 1;\r\n\r\n-- two\r\nSEL\r\n2; -- tail\r\n\r\nSEL 3;");
        assertThat(edits(uri, range(4, 0, 5, 0), "refactor"))
                .containsExactly(new TextEdit(range(2, 0, 5, 0), "-- two\r\nSELECT 2; -- tail\r\n"));
        assertThat(edits(uri, range(0, 0, 0, 0), "source")).singleElement().satisfies(edit -> {
            assertThat(edit.getRange()).isEqualTo(range(0, 0, 7, 0));
            assertThat(edit.getNewText()).contains("ON_ERROR_STOP", "SELECT 3;");
        });
    }

    @Test
    void aPackageBodyIsConvertedWholeWithItsSlash() throws Exception {
        settings("oracle");
        String uri = uri("src/p.pkb");
        editor.open(
                uri,
                "CREATE PACKAGE BODY p IS\nPROCEDURE a IS BEGIN NULL; END;\nPROCEDURE b IS BEGIN a; END;\nEND;\n/\nSELECT 1 FROM dual;\n");
        assertThat(edits(uri, range(1, 3, 1, 3), "refactor")).singleElement().satisfies(edit -> {
            assertThat(edit.getRange()).isEqualTo(range(0, 0, 5, 0));
            assertThat(edit.getNewText()).contains("PROCEDURE p.a(", "PROCEDURE p.b(");
        });
    }

    @Test
    void targetFilesAreCheckedAsSuch() throws Exception {
        assertThat(codes(editor.open(uri("hand/a.sql"), "SELECT nvl(a, 0)::text FROM t;")))
                .containsExactly("legacy-construct");
    }

    @Test
    void wrongSettingsAreShownAndTheirRepairIsNoticed() throws Exception {
        settings("terradata");
        String uri = uri("src/a.sql");
        assertThat(editor.open(uri, "SELECT FROM;")).isEmpty();
        assertThat(editor.messages).singleElement().asString().contains("terradata");
        settings("teradata");
        editor.server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(uri)));
        editor.await(uri, next -> codes(next.getDiagnostics()).equals(List.of("parse-error")));
    }

    @Test
    void halfTypedCodeNeverStopsIt() throws Exception {
        Random random = new Random(9);
        for (Path file : Corpus.files("corpus/examples")) {
            String text = Files.readString(file);
            Path folder = Files.createDirectories(project.resolve(Corpus.dialectOf(file)));
            Files.writeString(
                    folder.resolve("sqlferry.toml"), "from = '" + Corpus.dialectOf(file) + "'\nto = 'postgres'\n");
            String uri = folder.resolve(file.getFileName()).toUri().toString();
            editor.open(uri, "");
            for (int i = 0; i < 4; i++) {
                int cut = 1 + random.nextInt(text.length() - 1);
                String typed = text.substring(0, cut) + (i % 2 == 0 ? "" : "(" + text.substring(cut)) + " ".repeat(i);
                assertThat(editor.change(uri, typed))
                        .allMatch(finding -> finding.getRange().getStart().getLine()
                                <= typed.lines().count());
            }
            editor.server
                    .getTextDocumentService()
                    .didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
        }
        assertThat(editor.messages).isEmpty();
    }
}
