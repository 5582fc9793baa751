package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.api.Sqlferry;
import dev.sqlferry.api.Translation;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.project.workspace.Outline;
import dev.sqlferry.translator.project.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One file, converted within its project. */
class WorkspaceTest {
    private final Set<String> read = new TreeSet<>();

    private Translation alone(Options options, List<SourceFile> project, SourceFile file) {
        return alone(new Workspace(options), members(options, project), file);
    }

    private static Translation alone(Workspace workspace, List<Workspace.Member> members, SourceFile file) {
        return workspace.convert(List.of(file), () -> members);
    }

    private List<Workspace.Member> members(Options options, List<SourceFile> files) {
        List<Outline> outlines = new Workspace(options).outline(Lists.map(files, file -> () -> file));
        return Lists.generate(
                files.size(),
                i -> new Workspace.Member(files.get(i).name(), () -> outlines.get(i), () -> {
                    read.add(files.get(i).name());
                    return files.get(i);
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"teradata-finance", "oracle-wagons"})
    void eachFileOfAnExampleGivesTheBytesOfTheWholeRun(String example) {
        List<Path> paths = Corpus.files("corpus/examples/" + example);
        List<SourceFile> files = Lists.map(paths, Corpus::read);
        Options options = Options.of(Corpus.dialectOf(paths.get(0)), "postgres");
        Translation whole = Sqlferry.convert(options, files);
        Workspace workspace = new Workspace(options);
        List<Workspace.Member> members = members(options, files);
        for (SourceFile file : files) {
            Translation part = alone(workspace, members, file);
            assertThat(part.files())
                    .isEqualTo(
                            Lists.filter(whole.files(), output -> output.name().equals(file.name())));
            assertThat(part.findings())
                    .containsAll(Lists.filter(
                            whole.findings(), finding -> finding.file().equals(file.name())));
        }
    }

    @Test
    void onlyFilesThatBearOnItAreRead() {
        SourceFile query = SourceFile.of("query.sql", "SELECT amount / days FROM mart.v_fee;");
        List<SourceFile> project = List.of(
                SourceFile.of("other.sql", "-- not v_fee\nCREATE MULTISET TABLE mart.other (a INTEGER);"),
                query,
                SourceFile.of("reader.sql", "SELECT * FROM mart.fee;"),
                SourceFile.of(
                        "tables.sql",
                        "DATABASE mart;\r\nCREATE TABLE x (a BYTEINT);\r\nCREATE MULTISET TABLE fee (amount DECIMAL(9,2), days INTEGER);"),
                SourceFile.of("view.sql", "REPLACE VIEW mart.v_fee AS SELECT * FROM mart.fee;"));
        Translation translation = alone(Corpus.TERADATA, project, query);
        assertThat(translation.files().get(0).sql()).contains("sqlferry2_mart.round_even(amount / days, 2)");
        assertThat(translation.findings()).isEmpty();
        assertThat(read).containsExactly("tables.sql", "view.sql");
    }

    @Test
    void theScriptsThatSetItsDefaultDatabaseBearOnAFile() {
        SourceFile query = SourceFile.of("query.sql", "SELECT amount / days FROM fee;");
        List<SourceFile> project = List.of(
                SourceFile.of("logon.btq", "DATABASE mart;"),
                SourceFile.of("main.btq", ".RUN FILE=logon.btq\n.RUN FILE=steps.btq\n"),
                SourceFile.of("other.btq", ".RUN FILE=logon.btq\nSELECT 1;"),
                query,
                SourceFile.of("steps.btq", ".RUN FILE=tables.sql\n.RUN FILE=query.sql\n"),
                SourceFile.of("tables.sql", "CREATE MULTISET TABLE fee (amount DECIMAL(9,2), days INTEGER);"));
        assertThat(alone(Corpus.TERADATA, project, query).files().get(0).sql())
                .contains("sqlferry2.round_even(amount / days, 2)", "FROM mart.fee");
        assertThat(read).containsExactly("logon.btq", "main.btq", "steps.btq", "tables.sql");
    }

    @Test
    void aCallerOfACallerBearsOnARoutine() {
        Options options = Options.of("oracle", "postgres");
        SourceFile callee = SourceFile.of(
                "a.sql",
                "CREATE PROCEDURE note IS BEGIN INSERT INTO t VALUES (1); INSERT INTO t VALUES (1 / 0); END;\n/\n");
        List<SourceFile> project = List.of(
                callee,
                SourceFile.of(
                        "b.sql",
                        "CREATE PACKAGE p IS PROCEDURE idle; PROCEDURE step; END;\n/\nCREATE PACKAGE BODY p IS\nPROCEDURE idle IS BEGIN NULL; END;\nPROCEDURE step IS BEGIN note; END;\nEND;\n/\n"),
                SourceFile.of(
                        "c.sql", "CREATE PROCEDURE job IS BEGIN p.step; EXCEPTION WHEN OTHERS THEN NULL; END;\n/\n"),
                SourceFile.of("t.sql", "CREATE TABLE t (a NUMBER);"));
        assertThat(alone(options, project, callee).files().get(0))
                .isEqualTo(Sqlferry.convert(options, project).files().get(0))
                .isNotEqualTo(Sqlferry.convert(options, List.of(callee, project.get(3)))
                        .files()
                        .get(0));
    }
}
