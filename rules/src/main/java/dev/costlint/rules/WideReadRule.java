package dev.costlint.rules;

import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.lint.Graph;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A stored model that carries many columns which no reader uses. */
public final class WideReadRule implements Rule {
    private static final int MANY = 15;

    @Override
    public String name() {
        return "wide-read";
    }

    @Override
    public void check(Node node, Graph graph, Reporter reporter) {
        Relation relation = graph.summary(node).relation();
        List<String> columns = relation.table().columns().allNames();
        if (!node.isStored()
                || columns == null
                || columns.size() < MANY
                || !relation.size().isLarge()
                || !Models.isInternal(node, relation.size())) {
            return;
        }
        List<Node> readers = graph.readers(node);
        Set<String> unused = new LinkedHashSet<>(columns);
        for (Node reader : readers) {
            Summary.Use use = graph.use(reader, node);
            if (use == null || use.columns() == null) {
                return;
            }
            unused.removeAll(use.columns());
        }
        relation.keys().forEach(key -> key.names().forEach(unused::remove));
        relation.layout().forEach(key -> unused.remove(key.column()));
        if (!readers.isEmpty() && unused.size() >= MANY && unused.size() * 2 >= columns.size()) {
            reporter.report(
                            Severity.warningIf(relation.size().isMeasured()
                                    || node.id().equals(relation.size().node())),
                            Models.configPlace(node, "materialized"),
                            Words.code(node.label()) + " stores " + columns.size() + " columns, and no model uses "
                                    + unused.size() + " of them")
                    .note("read by "
                            + Words.list(readers.stream().map(Node::label).toList()))
                    .help("leave out " + Words.list(unused)
                            + "; if something outside dbt reads the table, declare an exposure")
                    .size(node.label(), relation.size())
                    .about(node.label());
        }
    }
}
