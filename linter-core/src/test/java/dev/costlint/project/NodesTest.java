package dev.costlint.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.memo.Snapshot;
import dev.costlint.memo.Step;
import dev.costlint.project.facade.Project;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class NodesTest {
    @Test
    void readsKeysAndValuesFromTestsAndConstraints() {
        Described described =
                new Sample().model("orders", "").properties("""
                        models:
                          - name: orders
                            description: "{{ doc('never rendered') }}"
                            config: {contract: {enforced: true}}
                            constraints: [{type: primary_key, columns: [Shop, Line]}]
                            tests:
                              - dbt_utils.unique_combination_of_columns: {arguments: {combination_of_columns: [a, b]}}
                              - unique: {column_name: "c || '-' || cast(d as text)"}
                            columns:
                              - {name: '"ID"', data_type: INT, data_tests: [unique, not_null]}
                              - name: kind
                                tests:
                                  - accepted_values: {values: [web, 7]}
                                  - unique: {config: {where: live}}
                                  - unique: {arguments: {config: {where: live}}}
                                  - {test_name: not_null, enabled: false}
                        exposures:
                          - {name: board, depends_on: ["ref('orders')"]}
                        """).node("orders").described();
        assertThat(described)
                .isEqualTo(new Described(
                        List.of("id", "kind"),
                        true,
                        Map.of("id", "int"),
                        List.of(Set.of("id"), Set.of("shop", "line"), Set.of("a", "b"), Set.of("c", "d")),
                        Set.of("id", "shop", "line"),
                        Map.of("kind", List.of("web", "7")),
                        7,
                        true,
                        null,
                        List.of()));
    }

    @Test
    void aSourcesSettingsFlowToItsTables() {
        Sample sample = Sample.on("snowflake")
                .settings("sources: {shop: {crm: {+event_time: at}}}")
                .properties("""
                sources:
                  - name: crm
                    database: raw
                    loaded_at_field: Synced
                    meta: {a: 1}
                    tables:
                      - name: people
                        identifier: Person
                        quoting: {identifier: true}
                        config: {meta: {b: 2}}
                        external: {partitions: [{name: day}]}
                """);
        Node node = sample.node("people");
        assertThat(sample.relation("people")).isEqualTo("raw.crm.\"Person\"");
        assertThat(node.value("meta")).isEqualTo(Map.of("a", 1L, "b", 2L));
        assertThat(node.value("event_time")).isEqualTo("at");
        assertThat(node.described().loadedAt()).isEqualTo("synced");
        assertThat(node.described().externalPartitions()).containsExactly("day");
    }

    @Test
    void aDuckDbSourceCanBeAFile() {
        Sample sample = Sample.on("duckdb")
                .properties("sources: [{name: s, meta: {external_location: 'in/{name}.csv'}, tables: [{name: t}]}]");
        assertThat(sample.sql("{{ source('s', 't') }}")).isEqualTo("'in/t.csv'");
    }

    @Test
    void versionsHaveTheirOwnFilesColumnsAndNames() {
        Sample sample = Sample.on("snowflake")
                .model("dim_v2", "")
                .model("dim", "")
                .model("older", "")
                .properties("""
                models:
                  - name: dim
                    columns: [{name: a}, {name: b}]
                    versions:
                      - {v: 1, defined_in: older, config: {alias: dim}}
                      - {v: 2, columns: [{include: all, exclude: [b]}, {name: c}]}
                      - {v: 10}
                """);
        assertThat(sample.sql("{{ ref('dim') }} {{ ref('dim', v=2) }} {{ ref('shop', 'dim', version='1') }}"))
                .isEqualTo("db.analytics.dim_v10 db.analytics.dim_v2 db.analytics.dim");
        assertThat(sample.node("dim.v2").described().columns()).containsExactly("a", "c");
    }

    @Test
    void seedsSnapshotsAndPythonModelsAreNodes() {
        Sample sample = Sample.on("snowflake")
                .settings("seeds: {+schema: ref}")
                .file("seeds/codes.csv", "Code,\"Long, name\"\n1,x\n")
                .file(
                        "snapshots/s.sql",
                        "{% snapshot kept %}{{ config(target_schema='past') }} select * from {{ ref('codes') }}{% endsnapshot %}")
                .file("snapshots/s.yml", "snapshots: [{name: copied, relation: ref('codes')}]")
                .file("models/fit.py", """
                        def model(dbt, session):  # dbt.ref("commented")
                            dbt.config(packages=["x"],  # it's needed
                                       alias="fitted")
                            return dbt.ref("kept")
                        """);
        assertThat(sample.node("codes").described().columns()).containsExactly("code", "long, name");
        assertThat(sample.relation("kept")).isEqualTo("db.past.kept");
        for (String snapshot : List.of("kept", "copied")) {
            assertThat(Sample.text(sample.compile(snapshot, Run.FULL)))
                    .isEqualTo("select * from db.analytics_ref.codes");
        }
        assertThat(sample.parents("fit")).containsExactly("snapshot.shop.kept");
        assertThat(sample.relation("fit")).isEqualTo("db.analytics.fitted");
        assertThat(sample.node("fit").materialized()).isEqualTo("table");
    }

    @Test
    void findsFilesInCustomPathsAndLocalPackages() {
        Declarations declared = new Sample()
                .settings("model-paths: [sql, ../shared]")
                .file(".dbtignore", "old/")
                .file(
                        "packages.yml",
                        "packages: [{local: ../kit}, {package: acme/tools}, {git: 'https://a.example/dbt-more.git'}]")
                .file("sql/a.sql", "")
                .file("sql/old/b.sql", "")
                .file("sql/.c.sql", "")
                .file("../shared/d.sql", "")
                .model("e", "")
                .file("../kit/dbt_project.yml", "name: kit")
                .file("../kit/models/f.sql", "")
                .declarations();
        assertThat(declared.nodes()).extracting(Node::label).containsExactly("a", "d", "f");
        assertThat(declared.missingPackages())
                .extracting(Declarations.MissingPackage::name)
                .containsExactly("tools", "dbt_more");
    }

    @Test
    void edgesComeFromCommentsHooksAndVars() {
        Sample sample = new Sample()
                .settings("vars: {input: \"{{ ref('c') }}\"}")
                .model("a", "")
                .model("b", "")
                .model("c", "")
                .model("off", "{{ config(enabled=false) }}")
                .model("m", """
                        {{ config(post_hook="delete from {{ ref('b') }}") }} -- depends_on: {{ ref('a') }} {{ ref('off') }}
                        {# {{ ref('nothing') }} #} {{ var('input') }} {{ ref('a') }}
                        """);
        assertThat(sample.parents("m")).containsExactly("model.shop.a", "model.shop.c", "model.shop.b");
    }

    @Test
    void aLongChainComesParentsFirst() {
        Sample sample = new Sample().model("m5000", "");
        for (int i = 0; i < 5000; i++) {
            sample.model("m" + i, "{{ ref('m" + (i + 1) + "') }}");
        }
        List<Node> nodes = sample.declarations().nodes();
        assertThat(List.of(nodes.get(0).label(), nodes.get(5000).label())).containsExactly("m5000", "m0");
    }

    @Test
    void anEditRecomputesOnlyItsReaders() {
        Sample sample = new Sample()
                .model("a", "select 1")
                .model("b", "{{ ref('a') }} {{ one() }}")
                .macros("{% macro one() %}1{% endmacro %}");
        Project project = sample.project();
        AtomicInteger compiles = new AtomicInteger();
        Step<NodeId, Compiled> step = new Step<>("compile", (query, id) -> {
            compiles.incrementAndGet();
            return project.compile(query, id, Run.FULL, node -> null);
        });
        NodeId reader = new NodeId(NodeId.Kind.MODEL, "shop", "b");
        Snapshot first = new Snapshot(sample.tree());
        first.run(query -> query.get(step, reader));

        sample.model("a", "select 2").model("c", "").file("macros/more.sql", "{% macro two() %}{% endmacro %}");
        Snapshot second = first.next(
                sample.properties("models: [{name: a, columns: [{name: x}]}]").tree());
        second.run(query -> query.get(step, reader));
        assertThat(compiles).hasValue(1);

        Snapshot third =
                second.next(sample.model("a", "{{ config(alias='z') }}").tree());
        assertThat(Sample.text(third.run(query -> query.get(step, reader)))).isEqualTo("db.analytics.z 1");
    }
}
