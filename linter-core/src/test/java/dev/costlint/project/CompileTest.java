package dev.costlint.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Rendered;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Placeholder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompileTest {
    private static final String UNKNOWN = Placeholder.UNKNOWN.word();
    private static final String INCREMENTAL = "{{ config(materialized='incremental') }}";
    private static final String SOURCE =
            "sources: [{name: raw, tables: [{name: t, config: {event_time: at}, columns: [{name: Id}]}, {name: u}]}]";

    private final Sample sample = Sample.on("snowflake");

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            value = {
                "this.include(database=false).quote(identifier=true) => analytics.\"m\"",
                "this.incorporate(path={'identifier': 'n'}) => db.analytics.n",
                "api.Relation.create(schema='s', identifier='t') => s.t",
                "this is mapping and this.get('metadata').type.endswith('Relation') => True",
                "api.Column.translate_type('string') ~ adapter.quote('a') ~ adapter.type() => TEXT\"a\"snowflake",
                "model.config.materialized ~ model.unique_id ~ config.get('other', 1) => viewmodel.shop.m1",
                "graph.nodes.values() | map(attribute='name') | join if execute => m",
                "tojson({'a': [1, none, 'é']}) => {\"a\": [1, null, \"\\u00e9\"]}",
                "fromjson('{\"a\": [true]}').a ~ fromjson('{', 'bad') ~ fromyaml('a: 2').a => [True]bad2",
                "zip([1, 2], 'ab') | list => [(1, 'a'), (2, 'b')]",
                "local_md5('a') => 0cc175b9c0f1b6a831c399e269772661",
                "'True' | as_bool is string => True",
                "var.has_var('x') or flags.FULL_REFRESH or nothing is defined => False"
            })
    void hasDbtsContext(String expression, String printed) {
        assertThat(sample.sql("{{ " + expression + " }}")).isEqualTo(printed);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"bigquery | numeric", "databricks | decimal(28,6)", "trino | numeric(28,6)"})
    void numericTypesAreEachAdaptersOwn(String adapter, String type) {
        assertThat(Sample.on(adapter).sql("{{ api.Column.numeric_type('numeric', 28, 6) }}"))
                .isEqualTo(type);
    }

    @Test
    void compilesBothRuns() {
        sample.model("a", INCREMENTAL + "{{ is_incremental() }}");
        assertThat(Sample.text(sample.compile("a", Run.FULL))).isEqualTo("False");
        assertThat(Sample.text(sample.compile("a", Run.INCREMENTAL))).isEqualTo("True");
    }

    @Test
    void aProjectsOwnIsIncrementalNeedsNoGuess() {
        sample.model("a", INCREMENTAL + "{{ is_incremental() }}").macros("""
                {% macro is_incremental() %}
                {% set built = adapter.get_relation(this.database, this.schema, this.table) %}
                {{ return(built is not none and built.type == 'table' and not should_full_refresh()) }}
                {% endmacro %}""");
        Compiled incremental = sample.compile("a", Run.INCREMENTAL);
        assertThat(Sample.text(incremental) + Sample.text(sample.compile("a", Run.FULL)))
                .isEqualTo("TrueFalse");
        assertThat(incremental.unknowns()).isEmpty();
    }

    @Test
    void anOverriddenSourceGivesTheNameThatIsPrinted() {
        Compiled compiled = sample.properties(SOURCE)
                .macros(
                        "{% macro source(s, t) %}{{ return(builtins.source(s, t).replace_path(database='lake')) }}{% endmacro %}")
                .compile("{{ source('raw', 't') }}");
        assertThat(compiled.relations().values())
                .extracting(RelationName::printed)
                .containsExactly(Sample.text(compiled))
                .containsExactly("lake.raw.t");
    }

    @Test
    void dispatchTriesTheRootBeforeThePackageUnlessAnOrderIsGiven() {
        sample.installed("kit", "").file("dbt_packages/kit/macros/a.sql", """
                {% macro pick() %}{{ adapter.dispatch('pick', 'kit')() }}{% endmacro %}
                {% macro default__pick() %}default{% endmacro %}
                {% macro snowflake__pick() %}adapter{% endmacro %}""");
        assertThat(sample.sql("{{ kit.pick() }}")).isEqualTo("adapter");
        assertThat(sample.macros("{% macro default__pick() %}root{% endmacro %}")
                        .sql("{{ kit.pick() }}"))
                .isEqualTo("root");
        assertThat(sample.settings("dispatch: [{macro_namespace: kit, search_order: [kit, shop]}]")
                        .sql("{{ kit.pick() }}"))
                .isEqualTo("adapter");
    }

    @Test
    void aBatchFiltersOnlyInputsWithAnEventTime() {
        sample.properties(SOURCE).model("a", """
                {{ config(materialized='incremental', incremental_strategy='microbatch') }}
                {{ source('raw', 't') }} {{ source('raw', 't').render() }} {{ source('raw', 'u') }}""");
        String bound = "to_timestamp_tz('" + Placeholder.CLOCK.word() + "')";
        assertThat(Sample.text(sample.compile("a", Run.INCREMENTAL)))
                .isEqualTo(
                        "(select * from db.raw.t where at >= " + bound + " and at < " + bound + ") db.raw.t db.raw.u");
        assertThat(Sample.text(sample.rendering().compile("a", Run.INCREMENTAL)))
                .isEqualTo("db.raw.t db.raw.t db.raw.u");
    }

    @Test
    void columnsComeFromThePlanThenFromYamlAndElseAreUnknown() {
        String loop = "{%% for c in adapter.get_columns_in_relation(%s) %%}{{ c.name }} {%% endfor %%}";
        sample.properties(SOURCE).model("a", "").columns(node -> node.name().equals("a") ? List.of("x", "y") : null);
        Compiled planned = sample.compile(loop.formatted("ref('a')"));
        Compiled described = sample.compile(loop.formatted("source('raw', 't')"));
        assertThat(List.of(
                        Sample.text(planned), Sample.text(described), sample.sql(loop.formatted("source('raw', 'u')"))))
                .containsExactly("X Y", "ID", UNKNOWN);
        assertThat(planned.unknowns()).isEmpty();
        assertThat(described.unknowns()).hasSize(1);
    }

    @Test
    void theModelsOwnColumnsAreNeverAskedOfThePlans() {
        sample.columns(node -> List.of("asked"));
        assertThat(sample.sql("{{ adapter.get_columns_in_relation(this) }}")).isEqualTo(UNKNOWN);
    }

    @Test
    void anInstalledMacroThatAsksTheWarehouseIsReplaced() {
        sample.installed("dbt_utils", "")
                .file("dbt_packages/dbt_utils/macros/a.sql", "{% macro get_column_values(t, c) %}asks{% endmacro %}")
                .model("a", "")
                .properties("models: [{name: a, columns: [{name: k, tests: [{accepted_values: {values: [p, q]}}]}]}]");
        assertThat(sample.sql("{{ dbt_utils.get_column_values(ref('a'), 'k') }}"))
                .isEqualTo("['p', 'q']");
        Compiled unknown = sample.compile("{% for v in dbt_utils.get_column_values(ref('a'), 'j') %}x{% endfor %}");
        assertThat(Objects.requireNonNull(unknown.sql()).pieceAt(0).frame())
                .isInstanceOfSatisfying(
                        Frame.Iteration.class,
                        loop -> assertThat(loop.unknownValues()).isEqualTo("value of a.j"));
    }

    @Test
    void aGuessInsideABuiltInMacroIsAtItsCall() {
        Compiled compiled = sample.properties(SOURCE).compile("select {{ dbt_utils.star(source('raw', 'u')) }}");
        assertThat(compiled.unknowns())
                .isNotEmpty()
                .allSatisfy(guess -> assertThat(sample.at(guess.place())).contains("dbt_utils.star("));
    }

    @Test
    void capturesQueriesAndThenPreHooks() {
        Compiled compiled = sample.compile("""
                {{ config(pre_hook="delete from {{ this }}", post_hook="vacuum") }}
                {% call statement('s', fetch_result=true) %}select 1{% endcall %}
                {{ run_query('select 2').columns[0][0] }} {{ load_result('s').data }}""");
        assertThat(compiled.queries())
                .extracting(Rendered::text)
                .containsExactly("select 1", "select 2", "delete from db.analytics.m");
        assertThat(Sample.text(compiled))
                .isEqualTo(Placeholder.ofQuery(1).word() + " "
                        + Placeholder.ofQuery(0).word());
    }

    @Test
    void anEphemeralParentIsNamedByItsCte() {
        Compiled compiled =
                sample.model("e", "{{ config(materialized='ephemeral') }}").compile("{{ ref('e') }}");
        assertThat(compiled.relations().values())
                .extracting(RelationName::printed)
                .containsExactly(Sample.text(compiled))
                .containsExactly("__dbt__cte__e");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "select 1 | with a as ( x ), b as ( y ) select 1",
                "/* with */ WITH c as (z) select 1 | /* with */ WITH a as ( x ), b as ( y ), c as (z) select 1",
                "with recursive c as (z) select 1 | with recursive a as ( x ), b as ( y ), c as (z) select 1"
            })
    void injectsEphemerals(String sql, String expected) {
        assertThat(Project.withEphemerals(sql, List.of(Map.entry("a", "x"), Map.entry("b", "y")))
                        .replaceAll("\\s+", " "))
                .isEqualTo(expected);
    }

    @Test
    void looseFilesNeedNoProject() {
        Sample loose = new Sample()
                .file("/x/a.sql", "{{ ref('b') }} {{ source('s', 't') }} {{ helper() }}")
                .file("/x/y/a.sql", "");
        Project project = Project.ofLooseFiles("/x", List.of("/x/a.sql", "/x/y/a.sql"), Options.NONE);
        Snapshot snapshot = new Snapshot(loose.tree());
        Declarations declared = snapshot.run(project::declarations);
        Compiled compiled = snapshot.run(
                query -> project.compile(query, declared.nodes().get(0).id(), Run.FULL, node -> null));
        assertThat(Sample.text(compiled)).isEqualTo("b s.t " + UNKNOWN);
        assertThat(declared.nodes()).hasSize(2);
        assertThat(declared.problems()).isEmpty();
        assertThat(compiled.problems()).isEmpty();
    }
}
