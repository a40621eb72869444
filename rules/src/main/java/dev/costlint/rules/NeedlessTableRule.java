package dev.costlint.rules;

import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.lint.Graph;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import java.util.Set;

/** A stored copy of a large input that does no real work, for one reader. */
public final class NeedlessTableRule implements Rule {
    @Override
    public String name() {
        return "needless-table";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("should-be-incremental");
    }

    @Override
    public void check(Node node, Graph graph, Reporter reporter) {
        Summary summary = graph.summary(node);
        Relation copy = summary.relation();
        Node input = summary.work().copies() == null
                ? null
                : graph.node(summary.work().copies());
        if (input == null
                || !node.materialized().equals("table")
                || !copy.layout().isEmpty()
                || node.value("indexes") != null
                || node.value("dist") != null) {
            return;
        }
        if (copy.size().isLarge()
                && Models.isInternal(node, copy.size())
                && graph.readers(node).size() == 1) {
            reporter.report(
                            Severity.WARNING,
                            Models.configPlace(node, "materialized"),
                            Words.code(node.label()) + " stores a plain copy of " + Words.code(input.label())
                                    + " for its one reader, "
                                    + Words.code(graph.readers(node).get(0).label()))
                    .help("set `materialized='view'`; if something outside dbt reads the table, declare an exposure")
                    .size(node.label(), copy.size())
                    .about(input.label());
        }
    }
}
