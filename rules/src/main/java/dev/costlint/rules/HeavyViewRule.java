package dev.costlint.rules;

import dev.costlint.analysis.summary.Work;
import dev.costlint.lint.Graph;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A view or ephemeral model whose heavy work each reader and test does again. */
public final class HeavyViewRule implements Rule {
    @Override
    public String name() {
        return "heavy-view";
    }

    @Override
    public void check(Node node, Graph graph, Reporter reporter) {
        Work.Step heavy = graph.summary(node).work().heavy();
        if (heavy == null) {
            return;
        }
        // A reader with a time bound may do only a slice of the work.
        List<Node> builds = graph.readersThroughViews(node).stream()
                .filter(reader -> reader.isStored()
                        && (!reader.isIncremental()
                                || graph.summary(reader).work().blockedBy().contains(node.id())))
                .toList();
        int tests = node.described().dataTests();
        if (builds.size() + tests < 2) {
            return;
        }
        String by = Stream.of(
                        builds.isEmpty() ? "" : Words.count(builds.size(), "model"),
                        tests == 0 ? "" : Words.count(tests, "data test"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" and "));
        reporter.report(
                        Severity.warningIf(builds.size() >= 2 || heavy.size().isMeasured()),
                        Models.configPlace(node, "materialized"),
                        Words.code(node.label()) + " " + heavy.verb() + " all of " + Words.code(heavy.input())
                                + " again for each of " + by)
                .note(
                        builds.isEmpty()
                                ? null
                                : "read by "
                                        + Words.list(
                                                builds.stream().map(Node::label).toList()))
                .help("set `materialized='table'`, or make it incremental, so that the work is done once a run")
                .size(heavy.input(), heavy.size())
                .about(heavy.input());
    }
}
