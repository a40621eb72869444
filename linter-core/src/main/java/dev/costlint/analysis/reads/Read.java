package dev.costlint.analysis.reads;

import dev.costlint.analysis.summary.Blocker;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.summary.ViewRead;
import dev.costlint.plan.Plan;
import dev.costlint.project.NodeId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One read of a stored relation.
 *
 * @param scan where the statement names the relation, or the view over it
 * @param conditions all that was pushed towards it, over its own columns, blocked ones too
 * @param probes the terms that were traced and come from this read, by name
 */
public record Read(
        Relation table,
        Plan.Scan scan,
        Trail trail,
        Role role,
        List<Condition> conditions,
        Map<String, Condition> probes) {
    /** Returns whether it happens inside an upstream view. */
    public boolean isThroughView() {
        return !scan.table().id().equals(table.id());
    }

    /** Returns the conditions that do reach the scan. */
    public List<Condition> applied() {
        return conditions.stream()
                .filter(condition -> condition.blocker() == null)
                .toList();
    }

    public List<Condition> timeBounds() {
        return applied().stream().filter(Condition::isTimeBound).toList();
    }

    /** Returns whether a time bound reaches it, or may. */
    public boolean isBounded() {
        return conditions.stream().anyMatch(condition -> condition.blocker() == null && condition.isTimeBound());
    }

    /** Returns whether only the rows that match a bounded input's are wanted of it. */
    public boolean isKeyedToNewRows() {
        return applied().stream().anyMatch(Condition::isKeyedToNewRows);
    }

    /** Returns whether a filter keeps only the rows with some constant values. */
    public boolean isPicked() {
        return applied().stream()
                .anyMatch(condition -> condition.picks() && condition.value().source() == Value.Source.CONSTANT);
    }

    /** Returns whether constants close a range of time on it from both ends, or pick single times. */
    public boolean hasFixedPeriod() {
        List<Condition> onTime = applied().stream()
                .filter(condition -> condition.isOnTime() && condition.value().source() == Value.Source.CONSTANT)
                .toList();
        return onTime.stream().anyMatch(Condition::picks)
                || (onTime.stream().anyMatch(Condition::isLowerBound)
                        && onTime.stream().anyMatch(condition -> condition.test() == Condition.Test.BELOW));
    }

    /** Returns this statement's filters on time or a layout key that are stopped above it, where no other reaches it. */
    public List<Condition> blockedFilters() {
        if (table.size().isSmall()
                || conditions.stream().allMatch(condition -> condition.blocker() == null)
                || isBounded()
                || hasFixedPeriod()) {
            return List.of();
        }
        return conditions.stream()
                .filter(condition -> condition.blocker() != null
                        && condition.written() != null
                        && condition.reach() == Condition.Reach.SURE
                        && condition.narrows()
                        && condition.test() != Condition.Test.BELOW
                        && condition.value().source() != Value.Source.UNKNOWN)
                .filter(condition -> condition.subject().column() != null
                        && (condition.isOnTime()
                                || table.layout().stream().anyMatch(key -> condition.isOn(key.column()))))
                .toList();
    }

    /** Returns whether its rows are grouped or windowed before they are joined to anything. */
    public boolean isReduced() {
        Plan first = trail.nearest(node -> node instanceof Plan.Aggregate
                || node instanceof Plan.Window
                || node instanceof Plan.Distinct
                || node instanceof Plan.Join);
        return first != null && !(first instanceof Plan.Join);
    }

    /** Returns whether its rows are reduced to one before they are joined to anything. */
    public boolean isTotalled() {
        return trail.nearest(node -> node instanceof Plan.Aggregate || node instanceof Plan.Join)
                        instanceof Plan.Aggregate total
                && total.keys().isEmpty();
    }

    /** Returns the read as the readers of a view see it, with no position of the view's own. */
    public ViewRead behind(@Nullable NodeId view) {
        Map<String, Condition> columns = new HashMap<>();
        probes.forEach((name, probe) -> columns.put(name, upstream(probe, view)));
        List<Condition> own = applied().stream()
                .filter(condition -> condition.test() != Condition.Test.OTHER || condition.isTimeBound())
                .map(condition -> upstream(condition, view))
                .distinct()
                .limit(32)
                .toList();
        return new ViewRead(table, isTotalled() ? Role.SCALAR : role, own, columns);
    }

    private static Condition upstream(Condition condition, @Nullable NodeId view) {
        Blocker blocker = condition.blocker();
        boolean isOwn = blocker != null && blocker.view() == null;
        return condition.written() == null && !isOwn
                ? condition
                : new Condition(
                        condition.subject(),
                        condition.test(),
                        condition.value(),
                        condition.reach(),
                        null,
                        isOwn ? new Blocker(Objects.requireNonNull(blocker).kind(), null, view) : blocker);
    }
}
