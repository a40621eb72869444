package dev.costlint.project.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.memo.Snapshot;
import dev.costlint.project.Compiled;
import dev.costlint.project.NodeId;
import dev.costlint.project.Options;
import dev.costlint.project.Run;
import dev.costlint.project.facade.Project;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Warehouses;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The macros that ship as resources, as a model of a project with no packages sees them. */
class BuiltinMacrosTest {
    private static final Map<String, List<String>> COLUMNS =
            Map.of("orders", List.of("id", "status"), "refunds", List.of("id", "reason"));
    private static final String PROPERTIES = """
            models:
              - name: orders
                columns:
                  - name: status
                    tests: [{accepted_values: {values: [open, paid, lost]}}]
            sources:
              - name: shop
                tables: [{name: events}]
            """;

    @ParameterizedTest
    @CsvFileSource(resources = "dbt.tsv", delimiter = '\t', quoteCharacter = '\0', numLinesToSkip = 1)
    void givesTheSqlOfTheRealMacro(String adapter, String call, String expected) {
        Compiled compiled = compile(adapter, call);
        assertThat(sql(compiled)).isEqualToIgnoringWhitespace(expected);
        assertThat(compiled.unknowns()).isEmpty();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "offline.tsv", delimiter = '\t', quoteCharacter = '\0', numLinesToSkip = 1)
    void answersWithoutAWarehouse(String call, boolean approximate, String expected) {
        Compiled compiled = compile("postgres", call);
        String sql = Placeholder.hidden(sql(compiled)).replaceAll("\"\\w+\"\\.\"\\w+\"\\.\"(\\w+)\"", "$1");
        assertThat(sql).isEqualToIgnoringWhitespace(expected);
        assertThat(!compiled.unknowns().isEmpty()).isEqualTo(approximate);
    }

    @Test
    void theDateDimensionIsOneSpineWithThePackagesColumns() {
        assertThat(sql(compile("snowflake", "dbt_date.get_date_dimension('2020-01-01', '2021-01-01')")))
                .containsOnlyOnce("from generate_series(")
                .containsSubsequence(
                        "as prior_date_day", "as iso_week_start_date", "as month_name", "as year_end_date");
    }

    private static String sql(Compiled compiled) {
        assertThat(compiled.problems()).isEmpty();
        return Objects.requireNonNull(compiled.sql()).text();
    }

    private static Compiled compile(String adapter, String call) {
        Map<String, String> files = Map.of(
                "/shop/dbt_project.yml", "name: shop",
                "/shop/models/properties.yml", PROPERTIES,
                "/shop/models/orders.sql", "select 1 as id, 'open' as status",
                "/shop/models/refunds.sql", "select 1 as id, 'late' as reason",
                "/shop/models/subject.sql", "{{ " + call + " }}");
        Project project =
                new Project("/shop", new Options(Warehouses.named(adapter), null, null, null, Map.of(), null, null));
        NodeId subject = new NodeId(NodeId.Kind.MODEL, "shop", "subject");
        return new Snapshot(OverlayTree.withTexts(OverlayTree.EMPTY, files))
                .run(query -> project.compile(query, subject, Run.FULL, node -> COLUMNS.get(node.name())));
    }
}
