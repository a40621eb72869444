package dev.costlint.rules;

import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.lint.Graph;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import dev.costlint.warehouse.Storage;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A large table with no layout, whose readers all filter it on one column. */
public final class MissingLayoutRule implements Rule {
    @Override
    public String name() {
        return "missing-layout";
    }

    @Override
    public void check(Node node, Graph graph, Reporter reporter) {
        Relation relation = graph.summary(node).relation();
        Storage storage = graph.target().warehouse().costs().storage();
        if (!node.isStored()
                || !relation.size().isLarge()
                || storage.timeLayout() == null
                || relation.layout().stream().anyMatch(key -> key.kind() != LayoutKey.Kind.EVENT_TIME)) {
            return;
        }
        List<Node> readers = graph.readers(node);
        Set<String> shared = null;
        for (Node reader : readers) {
            Summary.Use use = graph.use(reader, node);
            Set<String> filtered = use == null ? Set.of() : use.filtered();
            shared = shared == null ? new TreeSet<>(filtered) : shared;
            shared.retainAll(filtered);
        }
        String column = shared == null
                ? null
                : shared.stream()
                        .max(Comparator.comparing(name -> relation.column(name).time()))
                        .orElse(null);
        if (column == null || (readers.size() < 2 && !relation.size().isMeasured())) {
            return;
        }
        String config =
                Objects.requireNonNull(relation.column(column).time() ? storage.timeLayout() : storage.valueLayout());
        boolean isHuge = relation.bytes() != null
                && relation.bytes() >= graph.thresholds().largeBytes();
        reporter.report(
                        Severity.warningIf(isHuge),
                        Models.configPlace(node, "materialized"),
                        Words.code(node.label())
                                + " has no partition, cluster or sort key, although each of its readers filters it on "
                                + Words.code(column))
                .help("set " + config.replace("%s", column))
                .size(node.label(), relation.size())
                .about(node.label());
    }
}
