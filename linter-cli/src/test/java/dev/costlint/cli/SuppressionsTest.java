package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SuppressionsTest {
    private static final String LOOP = Session.loop("orders", "range(4)");

    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void start() throws IOException {
        session =
                new Session(folder).project(".").write("models/orders.sql", Session.LARGE + "select * from raw.orders");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-- costlint: ignore[union-loop] on purpose",
                "{# costlint: ignore[union-loop] #}",
                "-- noqa: LT05 costlint: ignore[union-loop]",
                "-- noqa: LT05 -- costlint: ignore[Union-Loop]",
                "/* costlint: ignore-file[union-loop] */",
                "{{ config(meta={'costlint': {'ignore': ['union-loop']}}) }}"
            })
    void eachFormHidesTheFinding(String line) throws IOException {
        assertThat(session.write("models/long.sql", line + "\n" + LOOP).check().findings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "costlint.yml|ignore: {union-loop: models/old}",
                "dbt_project.yml|{name: shop, models: {shop: {old: {+meta: {costlint: {ignore: [union-loop]}}}}}}"
            })
    void aFolderCanBeExcused(String file, String text) throws IOException {
        session.write("models/old/long.sql", LOOP)
                .write("models/recent.sql", LOOP)
                .write(file, text);

        assertThat(session.check().only().get("model").asText()).isEqualTo("recent");
    }

    @Test
    void aCommentInAMacroServesUntilNoModelCallsIt() throws IOException {
        session.write(
                "macros/melt.sql",
                "{% macro melt() %}\n{# costlint: ignore[union-loop] #}\n" + LOOP + "{% endmacro %}");

        assertThat(session.write("models/long.sql", "{{ melt() }}").check().findings())
                .isEmpty();
        assertThat(session.check("models/orders.sql", "macros").findings()).isEmpty();
        assertThat(session.write("models/long.sql", "select 1 as id")
                        .check()
                        .only()
                        .get("path")
                        .asText())
                .isEqualTo("macros/melt.sql");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ignore[union-loop, cross-join]|no `cross-join` finding",
                "ignore[union-loop, cross-jion]|did you mean `cross-join`",
                "ignore|names no rule"
            })
    void anIdleNameIsReported(String comment, String message) throws IOException {
        session.write("models/long.sql", "-- costlint: " + comment + "\n" + LOOP);

        assertThat(session.check("--select", "unused-suppression")
                        .only()
                        .get("message")
                        .asText())
                .contains(message);
    }

    @Test
    void aCommentMayServeWhereTheModelIsNotUnderstoodOrOnAnotherRevision() throws IOException {
        session.write("models/a.sql", "-- costlint: ignore[cross-join]\nselect {{ elsewhere.columns() }} from raw.a")
                .write("packages.yml", "packages: [{package: some/elsewhere, version: 1.0.0}]")
                .write("models/b.sql", "-- costlint: ignore[rename-without-alias]\nselect 1 as id");

        assertThat(session.check("--select", "unused-suppression").findings()).isEmpty();
    }
}
