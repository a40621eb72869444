package dev.costlint.rules;

import dev.costlint.lint.Graph;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Models that each multiply a large input, and that dbt may run at the same time. */
public final class ConcurrentHeavyModelsRule implements Rule {
    @Override
    public String name() {
        return "concurrent-heavy-models";
    }

    @Override
    public void check(Node node, Graph graph, Reporter reporter) {
        int threads = graph.target().threads();
        if (threads < 2 || !isHeavy(node, graph)) {
            return;
        }
        Set<NodeId> before = graph.withAncestors(List.of(node));
        List<Node> beside = graph.nodes().stream()
                .filter(other -> !before.contains(other.id())
                        && isHeavy(other, graph)
                        && sharesCompute(node, other)
                        && !graph.withAncestors(List.of(other)).contains(node.id()))
                .toList();
        // Of the models that may run together, the first by name carries the finding.
        if (beside.isEmpty() || beside.stream().anyMatch(other -> other.label().compareTo(node.label()) < 0)) {
            return;
        }
        String otherwise = graph.target().warehouse().costs().increments().concurrency();
        reporter.report(
                        Severity.WARNING,
                        Models.configPlace(node, "materialized"),
                        "with " + threads + " threads, " + Words.code(node.label()) + " can run at the same time as "
                                + Words.list(beside.stream().map(Node::label).toList())
                                + ", and each multiplies a large input")
                .help("put them in a row with `-- depends_on: {{ ref('" + node.label()
                        + "') }}` in the next, or run them with fewer `--threads`"
                        + (otherwise == null ? "" : ", or " + otherwise))
                .about("concurrency");
    }

    private static boolean isHeavy(Node node, Graph graph) {
        return node.hasSql()
                && node.isStored()
                && graph.summary(node).work().multiplier() >= graph.thresholds().rowMultiplier();
    }

    private static boolean sharesCompute(Node one, Node other) {
        return Stream.of("snowflake_warehouse", "databricks_compute")
                .allMatch(config -> Objects.equals(one.value(config), other.value(config)));
    }
}
