package dev.costlint.analysis;

import dev.costlint.analysis.declared.Built;
import dev.costlint.analysis.declared.Relations;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.reads.UsedColumns;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.ViewRead;
import dev.costlint.analysis.summary.Work;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Table;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reduces an analysed model to what its readers need. */
final class Summaries {
    /** A view that hides more reads than this passes on only the first. */
    private static final int MOST_READS = 600;

    private Summaries() {}

    static Relation relation(Node node, @Nullable Statement full, Relations relations) {
        return relations.of(node, full == null ? null : built(full));
    }

    static Summary of(Node node, Relation relation, AnalysedRun usual) {
        Statement main = usual.main();
        Summary.View view = main == null || node.isStored() ? null : view(main, node.id());
        return new Summary(relation, view, uses(node, usual), main == null ? Work.NONE : Works.of(main));
    }

    /** A table that a template builds for its own query is no work for that query: it is checked by itself. */
    static Summary ofTemporary(Statement statement, List<String> name) {
        Built built = built(statement);
        Table table = new Table("temporary." + String.join(".", name), name.get(name.size() - 1), built.columns());
        Relation relation = new Relation(
                table, null, built.size(), null, built.keys(), built.columnFacts(), List.of(), false, false);
        return new Summary(
                relation,
                new Summary.View(
                        List.of(),
                        Map.of(),
                        List.of(),
                        statement.rows(statement.root()).recent()),
                Map.of(),
                Work.NONE);
    }

    private static Built built(Statement statement) {
        Rows rows = statement.rows(statement.root());
        Map<String, ColumnFacts> facts = new HashMap<>();
        for (String name : statement.columns().names()) {
            facts.put(name, statement.model().columns().of(statement.root(), name));
        }
        Size size = rows.size();
        boolean isPlain = statement.all(Plan.Aggregate.class).isEmpty()
                && statement.all(Plan.Join.class).isEmpty();
        if (size.basis() == Size.Basis.SEED && !isPlain) {
            size = Size.unknown(Size.Basis.SEED, "it is built from seeds");
        }
        return new Built(statement.columns(), size, rows.keys(), facts);
    }

    private static Summary.View view(Statement statement, NodeId id) {
        Rows rows = statement.rows(statement.root());
        List<Factor> factors = rows.factors().stream()
                .map(factor -> factor.span() == null
                        ? factor
                        : new Factor(
                                factor.count(),
                                factor.what(),
                                null,
                                statement.node().label()))
                .toList();
        List<ViewRead> reads = statement.reads().stream()
                .map(read -> read.behind(id))
                .distinct()
                .limit(MOST_READS)
                .toList();
        return new Summary.View(reads, statement.scans().byRelation(), factors, rows.recent());
    }

    private static Map<String, Summary.Use> uses(Node node, AnalysedRun run) {
        Map<String, Summary.Use> uses = new HashMap<>();
        Statement main = run.main();
        if (main == null
                || run.coverage().level() != Coverage.Level.ANALYSED
                || run.statements().size() > 1) {
            node.parents().forEach(parent -> uses.put(parent.toString(), new Summary.Use(null, Set.of())));
            return uses;
        }
        Map<String, Set<String>> filtered = new HashMap<>();
        for (Read read : main.reads()) {
            Set<String> columns = new HashSet<>();
            read.applied().stream()
                    .filter(condition -> condition.narrows()
                            && (condition.picks() || condition.isOnTime())
                            && condition.reach() == Condition.Reach.SURE)
                    .map(condition -> condition.subject().column())
                    .filter(Objects::nonNull)
                    .forEach(column -> columns.add(column.name()));
            if (!read.isThroughView()) {
                filtered.computeIfAbsent(read.table().id(), unused -> columns).retainAll(columns);
            }
        }
        UsedColumns used = main.usedColumns();
        for (Plan.Scan scan : main.all(Plan.Scan.class)) {
            String id = scan.table().id();
            uses.put(id, new Summary.Use(used.of(id), filtered.getOrDefault(id, Set.of())));
        }
        return uses;
    }
}
