package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RelationsTest {
    private static final String TABLE = "{{ config(materialized='table') }}\n";
    private static final String ORDERS = "select order_id, amount from raw.orders";
    private static final String PROFILE = """
            shop:
              target: dev
              outputs:
                dev: {type: snowflake, database: sandbox, schema: mine}
                prod: {type: snowflake, database: dw, schema: marts}
            """;

    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void start() throws IOException {
        session = new Session(folder)
                .project("dbt")
                .write("dbt/profiles.yml", PROFILE)
                .write("dbt/models/orders.sql", TABLE + ORDERS);
    }

    @Test
    void aDeletionGivesTheProductionDropUntilItIsRetired() throws IOException {
        session.commit();
        Files.delete(folder.resolve("dbt/models/orders.sql"));

        JsonNode finding = session.check().only();
        assertThat(finding.get("drop").asText()).isEqualTo("DROP TABLE IF EXISTS \"DW\".\"MARTS\".\"ORDERS\";");
        assertThat(finding.get("previousPath").asText()).isEqualTo("dbt/models/orders.sql");
        assertThat(session.write("dbt/costlint.yml", "retired: [customers]")
                        .check()
                        .findings())
                .hasSize(1);
        for (String name : List.of("orders", "MARTS.ORDERS", "dw.marts.ord*")) {
            assertThat(session.write("dbt/costlint.yml", "retired: [" + name + "]")
                            .check()
                            .findings())
                    .isEmpty();
        }
    }

    @Test
    void readersAreNamed() throws IOException {
        session.write("dbt/models/uses.yml", "exposures: [{name: finance, depends_on: [\"ref('sales')\"]}]")
                .project("other")
                .write("other/models/sources.yml", "sources: [{name: core, schema: marts, tables: [{name: orders}]}]")
                .write("reports/daily.sql", "select * from \"MARTS\".orders")
                .write("reports/other.sql", "select * from marts.orders_v2, raw.orders")
                .commit();
        session.git("mv", "dbt/models/orders.sql", "dbt/models/sales.sql");

        assertThat(session.check("dbt").only().get("notes").toString())
                .contains("the exposure `finance`", "the source `core.orders`", "a hard-coded name in daily.sql")
                .doesNotContain("other.sql");
    }

    @Test
    void aMacroThatMovesManyIsOneFindingInTheText() throws IOException {
        for (int at = 0; at < 30; at++) {
            session.write("dbt/models/m" + at + ".sql", "select " + at + " as id");
        }
        session.commit();
        session.write("dbt/macros/names.sql", "{% macro generate_schema_name(custom, node) %}core{% endmacro %}");

        assertThat(session.check().findings()).hasSize(31);
        assertThat(session.run("check").out())
                .containsOnlyOnce("warning[orphaned-relation]")
                .contains("dbt/macros/names.sql:1", "does this in 31 models");
    }

    @Test
    void aVarMovesARelation() throws IOException {
        session.write("dbt/models/orders.sql", "{{ config(schema=var('area')) }}" + ORDERS)
                .write("dbt/dbt_project.yml", "name: shop\nvars: {area: a}")
                .commit();
        session.write("dbt/dbt_project.yml", "name: shop\nvars: {area: b}");

        assertThat(session.check().only().get("relation").asText()).isEqualTo("dw.marts_a.orders");
    }

    @Test
    void seedsAndSnapshotsLeaveTablesToo() throws IOException {
        String snapshot =
                "{%% snapshot %s %%}{{ config(target_schema='history', unique_key='order_id', strategy='check', check_cols='all') }}"
                        + ORDERS + "{%% endsnapshot %%}";
        session.write("dbt/seeds/codes.csv", "code,name\n1,a\n")
                .write("dbt/snapshots/s.sql", snapshot.formatted("old"))
                .commit();
        session.git("mv", "dbt/seeds/codes.csv", "dbt/seeds/labels.csv");
        session.write("dbt/snapshots/s.sql", snapshot.formatted("recent"));

        assertThat(session.check().findings())
                .containsExactly("warning rename-without-alias", "warning rename-without-alias");
        assertThat(session.check().out()).contains("dw.history.old", "without its history", "alias: codes");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "require-dbt-version: '>=2.0.0'|0",
                "flags: {latest_version_pointer_enabled_by_default: true}|0",
                "models: {+latest_version_pointer: {enabled: true}}|0",
                "require-dbt-version: '>=1.10.0'|1",
                "{require-dbt-version: '<1.12.0', flags: {latest_version_pointer_enabled_by_default: true}}|1"
            })
    void aPointerViewKeepsAVersionedModelsName(String setting, int findings) throws IOException {
        session.write("dbt/dbt_project.yml", "{name: shop, " + setting.replaceAll("^\\{(.*)}$", "$1") + "}")
                .commit();
        session.write("dbt/models/versions.yml", "models: [{name: orders, versions: [{v: 1}]}]");

        assertThat(session.check().findings()).hasSize(findings);
    }

    @Test
    void aModelThatMovesToASiblingProjectKeepsItsTable() throws IOException {
        session.project("other")
                .write("other/profiles.yml", PROFILE)
                .write("other/models/one.sql", "select 1 as id")
                .commit();
        session.git("mv", "dbt/models/orders.sql", "other/models/orders.sql");

        assertThat(session.check().findings()).isEmpty();
    }

    @Test
    void aBrokenTemplateOrALocalProfileMovesNothing() throws IOException {
        Files.delete(folder.resolve("dbt/profiles.yml"));
        session.write("dbt/models/orders.sql", "{{ config(alias='sales') }}" + ORDERS)
                .write("dbt/models/one.sql", "select 1 as id")
                .commit();
        session.write("dbt/models/orders.sql", "{{ config(alias='sales') }}{% if %}" + ORDERS)
                .write("dbt/profiles.yml", PROFILE);

        assertThat(session.check().findings()).containsExactly("error invalid-template");
    }

    @ParameterizedTest
    @CsvSource({"snowflake, 0", "duckdb, 0", "postgres, 1", "bigquery, 1"})
    void letterCaseCountsWhereTheWarehouseKeepsIt(String adapter, int findings) throws IOException {
        session.commit();
        session.write("dbt/models/orders.sql", "{{ config(alias='Orders') }}" + ORDERS);

        assertThat(session.check("--adapter", adapter).findings()).hasSize(findings);
    }
}
