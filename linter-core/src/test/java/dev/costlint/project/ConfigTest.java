package dev.costlint.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    @Test
    void laterLayersWinAndSomeKeysAccumulate() {
        Sample sample = new Sample()
                .settings("""
                        models:
                          shop:
                            +on_schema_change: fail
                            +tags: all
                            marts:
                              materialized: table
                              +meta: {owner: a, tier: 1}
                              +grants: {select: [x]}
                              partition_by: {field: ignored}
                        """)
                .properties("""
                        models:
                          - name: orders
                            meta: {tier: 2}
                            config: {materialized: view, tags: [yaml], meta: {pii: true}, grants: {+select: y}}
                        """)
                .model("marts/orders", "{{ config(materialized='incremental', tags='own') }} select 1");
        Node node = sample.node("orders");
        assertThat(node.materialized()).isEqualTo("incremental");
        assertThat(node.value("tags")).isEqualTo(List.of("all", "yaml", "own"));
        assertThat(node.value("meta")).isEqualTo(Map.of("owner", "a", "tier", 2L, "pii", true));
        assertThat(node.value("grants")).isEqualTo(Map.of("select", List.of("x", "y")));
        assertThat(node.config())
                .doesNotContainKey("partition_by")
                .hasEntrySatisfying("on_schema_change", setting -> {
                    assertThat(setting.projectWide()).isTrue();
                    assertThat(sample.at(setting.place())).isEqualTo("+on_schema_change");
                })
                .hasEntrySatisfying(
                        "materialized",
                        setting -> assertThat(sample.at(setting.place())).startsWith("config("));
    }

    @Test
    void theRootProjectBeatsAPackagesOwnConfigCall() {
        Node node = new Sample()
                .settings("models: {kit: {+materialized: ephemeral}}")
                .installed("kit", "")
                .file("dbt_packages/kit/models/part.sql", "{{ config(materialized='table') }}")
                .node("part");
        assertThat(List.of(node.isEphemeral(), node.installed())).containsOnly(true);
        assertThat(node.relation()).isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "target.name == 'prod' | true",
                "target.name == 'dev' | false",
                "`env_var('ON', 'False') | as_bool` | false",
                "env_var('MISSING') == 'yes' | true",
                "false if var('missing') else true | true",
                "var('flag', false) | false"
            })
    void aYamlExpressionKeepsItsTypeAndAnUnknownOneEnables(String expression, boolean enabled) {
        Sample sample = new Sample()
                .settings("models: {+enabled: \"{{ " + expression + " }}\"}")
                .model("a", "");
        assertThat(sample.node("a").enabled()).isEqualTo(enabled);
    }

    @Test
    void aGuessedBranchDisablesNoModel() {
        Sample sample = new Sample().model("a", "{% if env_var('MISSING') %}{{ config(enabled=false) }}{% endif %}");
        assertThat(sample.node("a").enabled()).isTrue();
    }

    @Test
    void varsFollowTheModelsPackage() {
        Sample sample = new Sample()
                .settings("vars: {a: root, b: root, c: root, kit: {b: nested}}")
                .installed("kit", "vars: {a: own, b: own, d: own}")
                .file("dbt_packages/kit/models/part.sql", "{{ var('a') }} {{ var('b') }} {{ var('c') }} {{ var('d') }}")
                .vars("{c: given}");
        assertThat(Sample.text(sample.compile("part", Run.FULL))).isEqualTo("root nested given own");
        assertThat(sample.sql("{{ var('b') }} {{ var('d', 'none') }}")).isEqualTo("root none");
    }

    @Test
    void aVarWithoutQuotesCanBeADate() {
        Sample sample = new Sample().settings("vars: {from: 2024-01-31, to: '2024-02-01'}");
        assertThat(sample.sql("{{ var('from') }} {{ var('from').strftime('%d') }} {{ var('to')[:4] }}"))
                .isEqualTo("2024-01-31 31 2024");
    }

    @Test
    void namesFollowConfigQuotingAndMacros() {
        Sample sample = Sample.on("bigquery").model("a", "{{ config(dataset='sales', alias='b', project='p') }}");
        assertThat(sample.relation("a")).isEqualTo("`p`.`analytics_sales`.`b`");
        sample.settings("quoting: {database: false}")
                .macros(
                        "{% macro generate_schema_name(custom, node) %} {{ custom }}_{{ node.fqn | length }} {% endmacro %}");
        assertThat(sample.relation("a")).isEqualTo("p.`sales_2`.`b`");
        assertThat(Sample.on("spark").model("a", "").relation("a")).isEqualTo("analytics.a");
    }

    @Test
    void aFailingNamingMacroIsOneProblemForAllItsNodes() {
        Declarations declared = new Sample()
                .macros("{% macro generate_alias_name(custom, node) %}{{ 1 + 'a' }}{% endmacro %}")
                .model("a", "")
                .model("b", "")
                .declarations();
        assertThat(declared.nodes()).hasSize(2);
        assertThat(declared.problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.place().path()).endsWith("all.sql"));
    }

    @Test
    void aFailedParseKeepsWhatItGathered() {
        Sample sample =
                new Sample().model("a", "").model("b", "{{ config(materialized='table') }}{{ ref('a') }}{{ 1 + 'a' }}");
        assertThat(sample.node("b").materialized()).isEqualTo("table");
        assertThat(sample.parents("b")).containsExactly("model.shop.a");
    }
}
