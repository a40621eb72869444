package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FixTest {
    private static final String MODEL = "models/example.sql";
    private static final String EVENTS = "{{ source('main', 'events') }}";
    private static final String SORTED = "with recent as (\n    select * from " + EVENTS
            + "\n    order by seen_at desc nulls last\n)\nselect kind, count(*) as n from recent group by kind\n";

    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void start() throws IOException {
        session = new Session(folder).project(".");
        declare("postgres", "timestamp");
    }

    private void declare(String adapter, String type) throws IOException {
        session.write(
                        "profiles.yml",
                        "shop: {outputs: {prod: {type: " + adapter + ", database: memory, schema: main}}}")
                .write("models/sources.yml", """
                        sources:
                          - name: main
                            tables:
                              - name: events
                                meta: {costlint: {rows: 900000000}}
                                config: {event_time: seen_at}
                                columns: [{name: seen_at, data_type: %s}]
                        """.formatted(type));
    }

    private String fixed(String sql) throws IOException {
        session.write(MODEL, sql).run("check", "--fix");
        return session.read(MODEL);
    }

    /** Runs the model on a time at each side of every midnight of three years, and on a null. */
    private List<String> rows() throws IOException, SQLException {
        String sql = session.run("render", MODEL).out();
        List<String> rows = new ArrayList<>();
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("""
                    create table events as
                    select day + to_microseconds(shift) as seen_at, shift as kind
                    from range(timestamp '2023-01-01', timestamp '2026-01-01', interval 1 day) days(day), (values (-1), (0), (1), (null)) shifts(shift)
                    """);
            try (ResultSet result =
                    statement.executeQuery("select cast(result as varchar) from (" + sql + ") result order by 1")) {
                while (result.next()) {
                    rows.add(result.getString(1));
                }
            }
        }
        return rows;
    }

    private void assertFixKeepsRows(String sql, String expected) throws IOException, SQLException {
        session.write(MODEL, sql);
        List<String> before = rows();

        assertThat(fixed(sql)).isEqualTo(expected);
        assertThat(rows()).isNotEmpty().isEqualTo(before);
        assertThat(session.run("check", "--diff")).isEqualTo(new Session.Outcome(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "cast(seen_at as date) = '2024-02-29'|seen_at >= date '2024-02-29' and seen_at < date '2024-03-01'",
                "e.seen_at::date > date '2024-12-31'|e.seen_at >= date '2025-01-01'",
                "DATE(seen_at) >= '2024-03-02'|seen_at >= DATE '2024-03-02'",
                "'2024-03-02' < date(seen_at)|seen_at >= date '2024-03-03'",
                "date(seen_at) between '2024-03-02' and '2024-03-04'|seen_at >= date '2024-03-02' and seen_at < date '2024-03-05'",
                "date_trunc('month', seen_at) = '2024-02-01'|seen_at >= date '2024-02-01' and seen_at < date '2024-03-01'",
                "date_trunc('month', seen_at) >= '2024-02-10'|seen_at >= date '2024-03-01'",
                "date_trunc('year', seen_at) > '2024-02-10'|seen_at >= date '2025-01-01'",
                "extract(year from seen_at) = 2024|seen_at >= date '2024-01-01' and seen_at < date '2025-01-01'"
            })
    void aWrappedDateBecomesARangeOfTheSameRows(String filter, String range) throws IOException, SQLException {
        String query = "select * from " + EVENTS + " e where kind <= 0 and ";

        assertFixKeepsRows(query + filter, query + range);
    }

    @Test
    void aNeedlessSortGoesWithItsLine() throws IOException, SQLException {
        assertFixKeepsRows(SORTED, SORTED.replace("    order by seen_at desc nulls last\n", ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "postgres|varchar|date(seen_at) = '2024-03-02'",
                "snowflake|timestamp_tz|date(seen_at) = '2024-03-02'",
                "redshift|timestamp|date(seen_at) = '{{ var(\"day\", \"2024-03-02\") }}'",
                "redshift|timestamp|date(seen_at) = '2024-03-02 10:00'",
                "redshift|timestamp|date(seen_at, 'Asia/Tokyo') = '2024-03-02'",
                "redshift|timestamp|date(seen_at) = /* launch */ '2024-03-02'",
                "redshift|timestamp|date(seen_at + interval '1 hour') = '2024-03-02'"
            })
    void aFilterThatMayMeanSomethingElseStays(String adapter, String type, String filter) throws IOException {
        declare(adapter, type);
        String sql = "select * from " + EVENTS + " where " + filter;

        assertThat(fixed(sql)).isEqualTo(sql);
        assertThat(session.check().out()).contains("non-prunable-filter");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select * from %s order by seen_at {%% if target.name == 'dev' %%}limit 10{%% endif %%}",
                "select * from %s order by {{ 'seen_at' }}",
                "select distinct on (kind) * from %s order by kind, seen_at",
                "select * from %s order by kind, -- ties\n seen_at"
            })
    void aSortThatMayServeStays(String inner) throws IOException {
        String sql = "with recent as (" + inner.formatted(EVENTS) + ") select count(*) as n from recent";

        assertThat(fixed(sql)).isEqualTo(sql);
    }

    @Test
    void aSortThatOnlyTheFullBuildNeedsStays() throws IOException {
        String sql = "{{ config(materialized='incremental') }} with recent as (select * from " + EVENTS
                + " order by seen_at)\n"
                + "{% if is_incremental() %}select kind from recent group by kind{% else %}select kind from recent limit 5{% endif %}";

        assertThat(fixed(sql)).isEqualTo(sql);
    }

    @Test
    void aFileKeepsItsMarkLineEndingsAndPermissions() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        session.write(MODEL, "");
        Files.setPosixFilePermissions(folder.resolve(MODEL), PosixFilePermissions.fromString("rwxr-----"));
        String saved = "\uFEFF" + SORTED.replace("\n", "\r\n");

        assertThat(fixed(saved)).isEqualTo(saved.replace("    order by seen_at desc nulls last\r\n", ""));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(MODEL))))
                .isEqualTo("rwxr-----");
        assertThat(folder.resolve("models").toFile().list()).containsExactlyInAnyOrder("example.sql", "sources.yml");
    }

    @Test
    void aDiffChangesNothingAndIsAPatchOfTheFix() throws IOException {
        String saved = SORTED.strip().replace("\n", "\r\n");
        String expected = fixed(saved);
        session.write(MODEL, saved).commit();

        Session.Outcome diff = session.run("check", "--diff");

        assertThat(diff.status()).isEqualTo(1);
        assertThat(session.read(MODEL)).isEqualTo(saved);
        session.write("fix.patch", diff.out()).git("apply", "fix.patch");
        assertThat(session.read(MODEL)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                "~select 1 as id~|~{{ config(alias='old') }}\nselect 1 as id~",
                "~{{ config(tags=['a']) }} select 1~|~{{ config(alias='old', tags=['a']) }} select 1~",
                "~{{ config(\r\n  tags=['a']\r\n) }} select 1~|~{{ config(\r\n  alias='old',\r\n  tags=['a']\r\n) }} select 1~"
            })
    void aRenamedModelGetsItsAlias(String sql, String expected) throws IOException {
        session.write("models/old.sql", sql).commit();
        Files.delete(folder.resolve("models/old.sql"));

        assertThat(fixed(sql)).isEqualTo(expected);
        assertThat(session.check().findings()).isEmpty();
    }

    @Test
    void anAliasThatTheNamingMacroIgnoresIsNotWritten() throws IOException {
        session.write(
                        "macros/names.sql",
                        "{% macro generate_alias_name(custom, node) %}t_{{ node.name }}{% endmacro %}")
                .write("models/old.sql", "select 1 as id")
                .commit();
        Files.delete(folder.resolve("models/old.sql"));

        assertThat(fixed("select 1 as id")).isEqualTo("select 1 as id");
        assertThat(session.check().findings()).containsExactly("warning rename-without-alias");
    }
}
