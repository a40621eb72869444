package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CommandsTest {
    private static final String PRODUCT = "select d.name, w.name as wine\nfrom raw.dishes d\ncross join raw.wines w";

    @TempDir
    private Path folder;

    private Session shop() throws IOException {
        return new Session(folder).project(".").write("models/menus.sql", PRODUCT);
    }

    @Test
    void theTextReportIsAsOnFile() throws IOException {
        Session.Outcome outcome = new Session(Path.of("../testdata/payments").toAbsolutePath()).run("check");

        assertThat(outcome.out()).isEqualTo(Files.readString(Path.of("src/test/resources/payments-report.txt")));
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void theExplanationIsAsOnFile() throws IOException {
        Session sensors = new Session(Path.of("../testdata/sensors").toAbsolutePath());

        assertThat(sensors.run("explain", "todays_heat").out())
                .isEqualTo(Files.readString(Path.of("src/test/resources/todays-heat-plan.txt")));
        assertThat(sensors.run("explain", "models/daily_heat.sql", "--format", "json")
                        .json()
                        .at("/plan/keys/0/columns"))
                .map(JsonNode::asText)
                .containsExactly("machine_id", "read_on");
    }

    @Test
    void theReadmeShowsARealFinding() throws IOException {
        String shown = Pattern.compile("```\n(warning.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../README.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(new Session(Path.of("../testdata/payments").toAbsolutePath())
                        .run("check")
                        .out())
                .contains(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check nowhere                 | there is no file or folder `nowhere`
            check --formt json            | unknown option `--formt` (did you mean `--format`?)
            check --format xml            | --format
            check --adapter oracle        | unknown adapter `oracle`; use one of snowflake
            check --select cross-joins    | unknown rule `cross-joins` (did you mean `cross-join`?)
            check --project-dir models    | there is no dbt_project.yml in `models`
            check --profiles-dir models   | there is no profiles.yml in `models`
            check --config none.yml       | give --config a settings file
            check --rule-jar none.jar     | there is no file `none.jar`
            check --output no/such/file   | cannot write `no/such/file`
            check --vars [1               | --vars
            chek                          | unknown command `chek` (did you mean `check`?)
            explain menu                  | there is no SQL model `menu` (did you mean `menus`?)
            rules loop                    | (did you mean `union-loop`?)
            """)
    void aWrongCommandGetsOneLineAndExitsWithTwo(String command, String says) throws IOException {
        Session.Outcome outcome = shop().run(command.split(" ", -1));

        assertThat(outcome.err()).hasLineCount(1).startsWith("costlint: ").contains(says);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "--fail-on=warning, 1",
        "--fail-on=error, 0",
        "--fail-on=never, 0",
        "--ignore=cross-join, 0",
        "--select=union-loop, 0",
        "--select=cross-join, 1"
    })
    void theStatusFollowsTheFindingsThatAreAskedFor(String option, int status) throws IOException {
        assertThat(shop().check(option).status()).isEqualTo(status);
    }

    @Test
    void anUnanalysedModelFailsOnlyAStrictCheck() throws IOException {
        Session session = new Session(folder).project(".").write("models/job.sql", "call refresh()");

        assertThat(session.check().status()).isZero();
        assertThat(session.check("--strict").status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select 1 from raw.a cross join raw.b -- costlint: ignore[cross-join] wanted             | 0
            select 1 from raw.a~{# costlint: ignore[or-join, cross-join] #}~~cross join raw.b       | 0
            -- costlint: ignore-file[cross-join]~select 1~from raw.a~cross join raw.b               | 0
            {{ config(meta={'costlint': {'ignore': ['cross-join']}}) }} select 1 from raw.a, raw.b  | 0
            select 1 from raw.a cross join raw.b -- costlint: ignore[union-loop]                    | 1
            select 1 -- costlint: ignore[cross-join]~from raw.a cross join raw.b                    | 1
            """)
    void anIgnoreCommentHidesItsRuleOnItsLine(String sql, int findings) throws IOException {
        assertThat(shop().write("models/menus.sql", sql.replace('~', '\n'))
                        .check("--select", "cross-join")
                        .findings())
                .hasSize(findings);
    }

    @Test
    void aFaultInAMacroIsShownOnceAndCanBeIgnoredThere() throws IOException {
        String macro = "{% macro pairs() %}\nselect 1 from raw.a cross join raw.b%s\n{% endmacro %}";
        Session session = shop().write("models/menus.sql", "{{ pairs() }}")
                .write("models/other.sql", "\n{{ pairs() }}")
                .write("macros/pairs.sql", macro.replace("%s", ""));

        assertThat(session.run("check").out())
                .containsOnlyOnce("warning[")
                .contains("macros/pairs.sql:2:21", "in 2 models");
        assertThat(session.check().findings()).hasSize(2);
        assertThat(session.write("macros/pairs.sql", macro.replace("%s", " -- costlint: ignore[cross-join]"))
                        .check()
                        .findings())
                .isEmpty();
    }

    @Test
    void aFingerprintSurvivesMovedLines() throws IOException {
        JsonNode before = shop().check().json().at("/findings/0");
        JsonNode after = shop().write("models/menus.sql", "-- menus\n\n" + PRODUCT.toUpperCase(Locale.ROOT))
                .check()
                .json()
                .at("/findings/0");

        assertThat(after.get("line").asInt()).isEqualTo(before.get("line").asInt() + 2);
        assertThat(after.get("fingerprint")).isEqualTo(before.get("fingerprint"));
    }

    @Test
    void onlyATerminalGetsColourAndUsersTextNeverSteersIt() throws IOException {
        Session session = shop().write("models/menus.sql", PRODUCT + " -- \u001b[2J");

        assertThat(session.run(false, "check").out()).doesNotContain("\u001b");
        assertThat(session.run(true, "check").out())
                .contains("\u001b[1;33mwarning")
                .doesNotContain("\u001b[2J");
    }

    @Test
    void aFolderAboveProjectsChecksThemAll() throws IOException {
        Session session = new Session(folder)
                .project("one")
                .project("deep/two")
                .write("one/models/a.sql", PRODUCT)
                .write("deep/two/models/b.sql", PRODUCT);

        assertThat(session.check().json().findValuesAsText("path"))
                .containsExactly("deep/two/models/b.sql", "one/models/a.sql");
        assertThat(session.check("one/models/a.sql", "deep/two/models/b.sql").findings())
                .hasSize(2);
    }

    @Test
    void aFileOutsideAnyProjectIsCheckedAlone() throws IOException {
        Session session =
                new Session(folder).write("query.sql", "select 1 from {{ ref('a') }}, {{ source('s', 'b') }}");

        assertThat(session.check("query.sql").findings()).containsExactly("warning cross-join");
    }

    @Test
    void aDisabledModelIsCountedAndIsCheckedWhenNamed() throws IOException {
        Session session = shop().write("models/menus.sql", "{{ config(enabled=false) }}" + PRODUCT);

        assertThat(session.check().findings()).isEmpty();
        assertThat(session.check().json().at("/summary/disabled").asInt()).isEqualTo(1);
        assertThat(session.check("models/menus.sql").findings()).containsExactly("warning cross-join");
    }

    @Test
    void aRenameInASubfolderIsFoundWithoutTouchingTheIndex() throws IOException {
        Session session =
                new Session(folder).project("dbt").write("dbt/models/old.sql", "select id, email from raw.people");
        session.commit();
        Files.move(folder.resolve("dbt/models/old.sql"), folder.resolve("dbt/models/new.sql"));
        byte[] index = Files.readAllBytes(folder.resolve(".git/index"));

        assertThat(session.check("dbt/models/new.sql")
                        .json()
                        .at("/findings/0/previousPath")
                        .asText())
                .isEqualTo("dbt/models/old.sql");
        assertThat(folder.resolve(".git/index")).hasBinaryContent(index);
    }

    @Test
    void renderInjectsEphemeralModelsAndTakesEitherRun() throws IOException {
        Session session = shop().write("models/base.sql", "{{ config(materialized='ephemeral') }}select 1 as id")
                .write(
                        "models/top.sql",
                        "{{ config(materialized='incremental') }}select * from {{ ref('base') }}{% if is_incremental() %} where id > 0{% endif %}");

        assertThat(session.run("render", "models/top.sql").out())
                .isEqualToIgnoringWhitespace(
                        "with __dbt__cte__base as (select 1 as id) select * from __dbt__cte__base");
        assertThat(session.run("render", "models/top.sql", "--incremental", "--format", "json")
                        .json()
                        .at("/models/0/sql")
                        .asText())
                .endsWith("where id > 0");
    }

    @Test
    void rulesListsThemAndPrintsAPage() throws IOException {
        assertThat(shop().run("rules").out()).containsPattern("(?m)^union-loop +A Jinja loop");
        assertThat(shop().run("rules", "cross-join").out()).startsWith("# cross-join");
    }
}
