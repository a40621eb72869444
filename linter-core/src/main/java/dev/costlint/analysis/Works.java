package dev.costlint.analysis;

import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Blocker;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Work;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.project.NodeId;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sums up what a statement does. */
final class Works {
    private Works() {}

    static Work of(Statement statement) {
        long multiplier = 1;
        for (Plan node : statement.all(Plan.class)) {
            if ((node instanceof Plan.Join || node instanceof Plan.Union)
                    && statement.size(node).isLarge()) {
                multiplier =
                        Math.max(multiplier, Factor.product(statement.rows(node).factors()));
            }
        }
        Set<NodeId> blockedBy = new HashSet<>();
        for (Read read : statement.reads()) {
            read.blockedFilters().stream()
                    .map(Condition::blocker)
                    .filter(Objects::nonNull)
                    .map(Blocker::view)
                    .filter(Objects::nonNull)
                    .forEach(blockedBy::add);
        }
        return new Work(
                statement.node().isStored() ? null : heavy(statement), multiplier, copied(statement), blockedBy);
    }

    private static Work.@Nullable Step heavy(Statement statement) {
        for (Plan node : statement.all(Plan.class)) {
            String verb = verb(node, statement);
            if (verb != null
                    && node.inputs().stream()
                            .map(statement::rows)
                            .anyMatch(rows -> rows.size().isLarge() && !rows.recent())) {
                for (Read read : statement.readsUnder(node)) {
                    if (read.role().flows() && read.table().size().isLarge() && !read.isBounded()) {
                        return new Work.Step(
                                verb, read.table().label(), read.table().size());
                    }
                }
            }
        }
        return null;
    }

    private static @Nullable String verb(Plan node, Statement statement) {
        if (node instanceof Plan.Aggregate) {
            return "groups";
        } else if (node instanceof Plan.Window) {
            return "sorts";
        } else if (node instanceof Plan.Distinct
                || (node instanceof Plan.Union union && union.kind() == Plan.Union.Kind.DISTINCT)) {
            return "deduplicates";
        }
        return node instanceof Plan.Join join
                        && statement.size(join.left()).isLarge()
                        && statement.size(join.right()).isLarge()
                ? "joins"
                : null;
    }

    private static @Nullable NodeId copied(Statement statement) {
        for (Plan node : statement.all(Plan.class)) {
            boolean isPlain = node instanceof Plan.From
                    || node instanceof Plan.CteRead
                    || node instanceof Plan.Scan
                    || (node instanceof Plan.Project project
                            && project.items().stream().allMatch(item -> isPlain(item.value())));
            if (!isPlain) {
                return null;
            }
        }
        List<Read> reads = statement.reads();
        return reads.size() == 1 && !reads.get(0).isThroughView()
                ? reads.get(0).table().node()
                : null;
    }

    private static boolean isPlain(Expr item) {
        return item instanceof Expr.Column
                || item instanceof Expr.Literal
                || (item instanceof Expr.Call call
                        && call.name().equals("cast")
                        && isPlain(call.arguments().get(0)));
    }
}
