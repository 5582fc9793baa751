package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The dependency graph of each example, written out from its source, and its DAGs in Airflow. */
class GraphTest {
    @TempDir
    Path folder;

    private Migration example(String name) throws IOException {
        Migration project = Migration.of(folder, name.replaceFirst("-.*", ""), "");
        project.copyExample(name);
        return project;
    }

    /** A line for each use, and none for what only has to exist. */
    private static List<String> uses(Migration project, Object... arguments) {
        List<String> uses = new ArrayList<>();
        String user = "";
        for (String line : project.run("graph", arguments).output().lines().toList()) {
            if (!line.startsWith(" ")) {
                user = line.substring(line.lastIndexOf(' ') + 1);
            } else if (!line.startsWith("  needs")) {
                uses.add(user + line.substring(1));
            }
        }
        return uses;
    }

    private static List<String> names(Migration project, Object... arguments) {
        return project.run("graph", arguments)
                .output()
                .lines()
                .filter(line -> !line.startsWith(" "))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
    }

    @Test
    void aScriptRunsTheFileThatItsPathNames() throws IOException {
        Migration project = Migration.of(folder, "teradata", "");
        project.write("src/day/load.btq", "DELETE FROM day_fee;");
        project.write("src/month/load.btq", "DELETE FROM month_fee;");
        project.write("src/day/all.btq", ".IF ERRORCODE = 0 THEN .RUN FILE = ../month/load.btq\n");
        assertThat(uses(project)).contains("day/all.btq calls month/load.btq");
    }

    @Test
    void theBankMart() throws IOException {
        assertThat(uses(example("teradata-finance")))
                .containsExactlyElementsOf("""
            etl.calc_fin_result reads dwh.account_hist, dwh.client_hist, dwh.gl_map, dwh.ledger, dwh.rate_hist, etl.gt_allocation, mart.branch_result_day, mart.v_branch_result
            etl.calc_fin_result writes etl.gt_allocation, mart.bank_result_day, mart.branch_result_day, mart.branch_result_month, mart.client_result_day
            etl.calc_fin_result calls dwh.to_eur
            etl.load_account_hist reads dwh.account_hist, stg.v_account
            etl.load_account_hist writes dwh.account_hist, dwh.client_product
            etl.load_client_hist reads dwh.client_hist, stg.v_client
            etl.load_client_hist writes dwh.client_hist
            etl.load_ledger reads stg.v_posting
            etl.load_ledger writes dwh.ledger
            etl.load_rate_hist reads dwh.rate_hist, stg.v_rate
            etl.load_rate_hist writes dwh.rate_hist
            etl.log_step reads etl.step_log
            etl.log_step writes etl.step_log
            etl.run_day reads dwh.ledger, dwh.rate_hist, etl.step_log
            etl.run_day calls etl.calc_fin_result, etl.load_account_hist, etl.load_client_hist, etl.load_ledger, etl.load_rate_hist, etl.log_step
            jobs/01_load_sample_data.sql reads stg.account_snap
            jobs/01_load_sample_data.sql writes dwh.gl_map, stg.account_snap, stg.client_snap, stg.posting, stg.rate_snap
            jobs/02_run_days.sql writes stg.client_snap, stg.posting, stg.rate_snap
            jobs/02_run_days.sql calls etl.run_day
            mart.branch_report reads mart.v_branch_result
            mart.v_branch_result reads mart.branch_result_day
            mart.v_top_client reads dwh.client_hist, mart.client_result_day
            stg.v_account reads stg.account_snap
            stg.v_client reads stg.client_snap
            stg.v_posting reads stg.posting
            stg.v_rate reads stg.rate_snap""".lines().toList());
    }

    @Test
    void theWagons() throws IOException {
        assertThat(uses(example("oracle-wagons")))
                .containsExactlyElementsOf("""
            jobs/01_load_sample_data.sql writes sensor_type, stg_reading, wagon
            jobs/02_run_batches.sql calls wagon_etl.run_batch, wagon_etl.run_pending
            mv_daily_reading reads reading, sensor_type
            mv_wagon_profile reads mv_wagon_rank
            mv_wagon_rank reads mv_daily_reading, wagon
            v_workshop_list reads mv_wagon_rank, wagon
            wagon_etl.log_step writes etl_log
            wagon_etl.merge_readings reads rejected_reading, stg_reading
            wagon_etl.merge_readings writes reading
            wagon_etl.merge_readings calls to_base_unit, wagon_etl.log_step, wagon_etl.start_step
            wagon_etl.refresh_views reads mv_wagon_profile
            wagon_etl.refresh_views writes mv_daily_reading, mv_wagon_profile, mv_wagon_rank
            wagon_etl.refresh_views calls wagon_etl.log_step, wagon_etl.start_step
            wagon_etl.run_batch calls wagon_etl.log_step, wagon_etl.merge_readings, wagon_etl.refresh_views, wagon_etl.validate_lines
            wagon_etl.run_pending reads etl_log, stg_reading
            wagon_etl.run_pending calls wagon_etl.run_batch
            wagon_etl.validate_lines reads sensor_type, stg_reading, wagon
            wagon_etl.validate_lines writes rejected_reading
            wagon_etl.validate_lines calls to_base_unit, wagon_etl.log_step, wagon_etl.start_step""".lines().toList());
    }

    @Test
    void aTableThatIsPassedToDynamicSqlCountsForTheCaller() throws IOException {
        assertThat(uses(example("teradata-nightly")))
                .containsExactly(
                        "bin/nightly.sh reads dwh.price_hist, dwh.run_log, stg.price",
                        "bin/nightly.sh writes dwh.price_hist, dwh.run_log, stg.price",
                        "bin/nightly.sh calls dwh.load_history",
                        "jobs/first_load.sql reads dwh.store_hist, stg.store",
                        "jobs/first_load.sql writes dwh.store_hist, stg.store",
                        "jobs/first_load.sql calls dwh.load_history");
    }

    @Test
    void followsTheDataUpAndDownAndInWaves() throws IOException {
        Migration project = example("oracle-wagons");
        assertThat(names(project, "--upstream", "mv_daily_reading"))
                .contains("reading", "wagon_etl.merge_readings", "stg_reading")
                .doesNotContain("v_workshop_list");
        assertThat(names(project, "--downstream", "mv_wagon_rank"))
                .contains("mv_wagon_profile", "v_workshop_list")
                .doesNotContain("stg_reading", "wagon");
        assertThat(project.run("graph", "--waves").output())
                .containsSubsequence(
                        "table stg_reading", "Wave 2", "table reading", "mv_daily_reading", "view v_workshop_list");
    }

    @Test
    void graphvizReadsAwkwardNames() throws IOException {
        Migration project = Migration.of(folder, "teradata", "");
        project.write("src/a.sql", "REPLACE VIEW \"a \"\"]; <b>\\\" AS SEL * FROM \"счёт\";");
        Programs.Outcome drawn =
                Programs.run(project.run("graph", "--format", "dot").output(), "dot", "-Tsvg");
        assertThat(drawn.error()).isEmpty();
        assertThat(drawn.output()).contains("a &quot;]; &lt;b&gt;\\<", "счёт<");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        FREQ=WEEKLY; BYDAY=MON,FRI; BYHOUR=6; BYMINUTE=0  | schedule="0 6 * * 1,5"
        TRUNC(SYSDATE) + 1 + 3/24                         | schedule="0 3 * * *"
        FREQ=DAILY; INTERVAL=2; BYHOUR=6; BYMINUTE=0      | schedule=None
        SYSDATE + 1                                       | schedule=None""")
    void aScheduleBecomesCronOnlyWhereThatIsExact(String repeats, String expected) throws IOException {
        Migration project = Migration.of(folder, "oracle", "");
        project.write(
                "src/a.sql",
                "BEGIN DBMS_SCHEDULER.CREATE_JOB('tick', 'PLSQL_BLOCK', 'NULL;', repeat_interval => '" + repeats
                        + "', enabled => TRUE); END;");
        assertThat(project.run("graph", "--format", "airflow").output()).contains("DAG(\"sqlferry_tick\", " + expected);
    }

    @Test
    void aScheduledTaskDefinesItsHelpersWhereItCallsThem() throws IOException {
        Migration project = Migration.of(folder, "oracle", "");
        project.write("src/a.sql", """
        CREATE TABLE shop.sale (id NUMBER);
        BEGIN DBMS_SCHEDULER.CREATE_JOB('tick', 'PLSQL_BLOCK', 'DBMS_OUTPUT.PUT_LINE(1);'); END;""");
        assertThat(project.run("graph", "--format", "airflow").output())
                .contains("CREATE SCHEMA sqlferry2_shop;")
                .doesNotContain("sqlferry2.");
    }

    /** One start of Airflow loads all three, since it takes a while. */
    @Test
    void theDagsLoadInAirflow() throws IOException {
        String python = Airflow.python();
        List<String> command = new ArrayList<>(List.of(
                "env",
                "AIRFLOW_HOME=" + folder.resolve("home"),
                python,
                "src/test/resources/airflow/describe_dags.py"));
        for (String name : List.of("oracle-wagons", "teradata-finance", "teradata-nightly")) {
            Migration project = Migration.of(folder.resolve(name), name.replaceFirst("-.*", ""), "");
            project.copyExample(name);
            if (name.equals("teradata-finance")) {
                project.write("src/jobs/cleanup.sql", "DELETE FROM stg.posting;");
            }
            command.add(project.write(
                            "dags/dag.py",
                            project.run("graph", "--format", "airflow").output())
                    .getParent()
                    .toString());
        }
        Programs.Outcome airflow = Programs.run("", command.toArray(String[]::new));
        assertThat(airflow.status()).as(airflow.error()).isZero();
        assertThat(airflow.output().lines().filter(line -> line.startsWith("|")))
                .containsExactlyElementsOf("""
            | sqlferry_jobs None
            |  jobs_01_load_sample_data all_success
            |  jobs_02_run_batches all_success jobs_01_load_sample_data
            |  refresh_mv_daily_reading all_success jobs_02_run_batches
            |  refresh_mv_wagon_rank all_success refresh_mv_daily_reading
            |  refresh_mv_wagon_profile all_success refresh_mv_wagon_rank
            | sqlferry_wagon_nightly_load 30 2 * * *
            |  wagon_nightly_load all_success
            | sqlferry_jobs None
            |  jobs_01_load_sample_data all_success
            |  jobs_02_run_days all_success jobs_01_load_sample_data
            |  jobs_cleanup all_done jobs_02_run_days
            |  finish all_success jobs_02_run_days jobs_cleanup
            | sqlferry_jobs None
            |  bin_nightly_sh all_success
            |  jobs_first_load all_success""".lines().toList());
    }
}
