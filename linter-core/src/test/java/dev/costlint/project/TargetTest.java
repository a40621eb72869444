package dev.costlint.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.costlint.warehouse.Warehouses;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
    private static final String DEV_ONLY = """
            shop:
              target: dev
              outputs:
                dev: {type: postgres, dbname: laptop, schema: mine, user: me, password: hunter2, threads: "{{ env_var('T', '6') }}"}
            """;
    private static final String WITH_PRODUCTION =
            DEV_ONLY + "    production: {type: bigquery, project: big, dataset: live}\n";

    @Test
    void checkingJudgesProductionAndRenderingTheDefault() {
        Sample sample = new Sample().file("profiles.yml", WITH_PRODUCTION);
        assertThat(sample.sql("{{ target.name }} {{ target.project }} {{ this }}"))
                .isEqualTo("production big `big`.`live`.`m`");
        assertThat(sample.rendering().sql("{{ target.name }} {{ this }}")).isEqualTo("dev \"laptop\".\"mine\".\"m\"");
    }

    @Test
    void withNoProductionOutputTheDefaultIsNamedProd() {
        Target target = new Sample().file("profiles.yml", DEV_ONLY).target();
        assertThat(List.of(target.warehouse().adapter(), target.name(), target.threads()))
                .isEqualTo(List.of("postgres", "prod", 6));
    }

    @Test
    void aCheckTakesOnlyTheTypeFromTheHomeFolder() {
        Sample sample = new Sample().file("/home/me/.dbt/profiles.yml", DEV_ONLY);
        assertThat(sample.sql("{{ target.type }} {{ target.schema }}")).isEqualTo("postgres analytics");
        assertThat(sample.rendering().sql("{{ target.schema }}")).isEqualTo("mine");
    }

    @Test
    void wrongOptionsAndAnUnusableProjectFileStopTheRun() {
        assertThatThrownBy(new Sample().file("profiles.yml", DEV_ONLY).target("prdo")::target)
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("one of dev");
        assertThatThrownBy(new Sample().vars("just text")::declarations).hasMessageContaining("--vars");
        assertThatThrownBy(new Sample().settings("models: [")::declarations).hasMessageContaining("dbt_project.yml:3");
    }

    @Test
    void credentialsAndSecretsReachNothing() {
        Sample sample = new Sample().file("profiles.yml", DEV_ONLY).environment("DBT_ENV_SECRET_KEY", "hunter2");
        Compiled compiled = sample.compile("{{ target }} {{ target.password }} {{ env_var('DBT_ENV_SECRET_KEY') }}");
        assertThat(compiled.toString()).contains("laptop").doesNotContain("hunter2", "DBT_ENV_SECRET");
    }

    @Test
    void aBrokenProfileIsNeverQuoted() {
        assertThat(new Sample()
                        .file("profiles.yml", "shop: {password: *hunter2}")
                        .declarations()
                        .problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.toString()).doesNotContain("hunter2");
                    assertThat(problem.place().path()).endsWith("dbt_project.yml");
                });
    }

    @Test
    void namesThatOnlyTheEnvironmentHasAreMadeUp() {
        Compiled compiled = new Sample()
                .file(
                        "profiles.yml",
                        "shop: {outputs: {prod: {type: snowflake, database: \"{{ env_var('DB') }}\", schema: s}}}")
                .compile("{{ this }}");
        assertThat(Sample.text(compiled)).isEqualTo("db.s.m");
        assertThat(compiled.unknowns()).isEmpty();
    }

    @Test
    void anUnsupportedAdapterKeepsItsType() {
        Sample sample = new Sample().file("profiles.yml", "shop: {outputs: {prod: {type: clickhouse}}}");
        assertThat(sample.target().warehouse()).isEqualTo(Warehouses.ANY);
        assertThat(sample.sql("{{ target.type }}")).isEqualTo("clickhouse");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "requirements.txt | dbt-snowflake==1.9 | snowflake",
                "requirements.txt | # dbt-snowflake | default",
                "../pyproject.toml | deps = ['dbt-core', 'dbt-redshift', 'dbt-postgres'] | redshift",
                "requirements.txt | dbt-trino dbt-duckdb | default",
                "../../requirements.txt | dbt-trino | default",
                "ci/profiles.yml | shop: {outputs: {ci: {type: athena}}} | athena",
                "models/a.sql | {{ config(partition_by={'field': 'd'}) }} | bigquery",
                "models/a.sql | {{ config(partition_by=['d']) }} | default",
                "models/a.sql | {{ config(partition_by={'field': 'd'} if target.type == 'bigquery' else none) }} | default",
                "models/a.sql | {{ config(zorder='d') }} | databricks",
                "packages.yml | packages: [{package: acme/snowflake_utils}] | snowflake"
            })
    void infersTheAdapter(String path, String text, String adapter) {
        assertThat(new Sample()
                        .file("../.git/HEAD", "")
                        .file(path, text)
                        .target()
                        .warehouse()
                        .adapter())
                .isEqualTo(adapter);
    }
}
