package dev.sqlferry.cli.workspace;

import dev.sqlferry.translator.settings.Setting;
import java.util.List;

/** The settings that the command line reads itself. The others go to the translator. */
public final class WorkspaceSettings {
    static final Setting VERSION = Setting.text("version", "1", "The format of this file.");
    static final Setting FROM = Setting.text("from", "", "The source dialect.");
    static final Setting TO = Setting.text("to", "", "The target.");
    static final Setting PATHS = Setting.list("paths", "The source files and folders.");
    static final Setting INCLUDE = Setting.list(
            "include", "More files to convert, by name or glob, such as *.txt. A run names the files that it skips.");
    static final Setting OUTPUT =
            Setting.text("output", "", "The folder that `convert` writes when it is given no PATH.");
    static final Setting REPORTS =
            Setting.list("reports", "The reports that `convert` writes when it is given no PATH.");
    static final Setting EARLIER_REPORTS = Setting.list(
            "earlier-reports",
            "JSON reports or folders of them, oldest first, that `convert` compares with when it is given no PATH.");
    static final Setting OVERRIDES = Setting.text("overrides", "overrides", "The folder of hand-written translations.");
    static final Setting SCHEMA = Setting.list("schema", "Source DDL that gives types and is not converted.");
    static final Setting TARGET_SCHEMA =
            Setting.list("target-schema", "DDL of the tables that are already on the target.");
    static final Setting TARGETS = Setting.list("targets", "Folders of hand-written target code, for `check`.");
    static final Setting BASELINE = Setting.text("baseline", "", "The findings that `check` accepts.");
    static final Setting ENCODING = Setting.text("encoding", "UTF-8", "The encoding of files with no byte-order mark.");
    static final Setting ENCODINGS =
            Setting.table("encodings", "The encoding by file, folder or glob. The last match counts.");
    static final Setting SESSION_MODE = Setting.choice("session-mode", "Teradata's session mode.", "teradata", "ansi");
    static final Setting DEFAULT_SCHEMA =
            Setting.text("default-schema", "", "The database of unqualified names, where a script sets none.");
    static final Setting MERGE = new Setting(
            "merge",
            Setting.Shape.VALUE,
            "",
            List.of("split", "native", "rebuild"),
            "What MERGE becomes. Each target has its default.");
    static final Setting AUTONOMOUS = Setting.choice(
            "autonomous",
            "Whether autonomous transactions are run over dblink or reported. auto reports them only on Greenplum 6.",
            "auto",
            "dblink",
            "report");

    public static final Setting EFFORT_MANUAL =
            Setting.text("effort.manual", "0.5-4", "Hours for each manual finding, from least to most.");
    public static final Setting EFFORT_REVIEW =
            Setting.text("effort.review", "0.1-0.5", "Hours for each review finding.");
    public static final Setting EFFORT_UNPARSED =
            Setting.text("effort.unparsed", "1-4", "Hours for 100 lines that do not parse, on top of their findings.");
    public static final Setting EFFORT_TEST =
            Setting.text("effort.test", "0.25-1", "Hours to test 100 lines of any status.");
    public static final Setting CLEANUP = new Setting(
            "airflow.cleanup",
            Setting.Shape.LIST,
            "cleanup\nclean_up\nclean-up",
            List.of(),
            "A file whose path holds one of these runs last, even after a failure.");
    public static final Setting TIMEZONE =
            Setting.text("airflow.timezone", "UTC", "The time zone of the source's schedules.");

    public static final List<Setting> ALL = List.of(
            VERSION,
            FROM,
            TO,
            PATHS,
            INCLUDE,
            OUTPUT,
            REPORTS,
            EARLIER_REPORTS,
            OVERRIDES,
            SCHEMA,
            TARGET_SCHEMA,
            TARGETS,
            BASELINE,
            ENCODING,
            ENCODINGS,
            SESSION_MODE,
            DEFAULT_SCHEMA,
            MERGE,
            AUTONOMOUS,
            EFFORT_MANUAL,
            EFFORT_REVIEW,
            EFFORT_UNPARSED,
            EFFORT_TEST,
            CLEANUP,
            TIMEZONE);

    private WorkspaceSettings() {}
}
