package dev.costlint.rules;

import dev.costlint.analysis.Grouping;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Windows that sort all of an input's history again on each run or read. */
public final class FullHistoryWindowRule implements Rule {
    @Override
    public String name() {
        return "full-history-window";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("heavy-view", "should-be-incremental");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        if (statement.isFullBuild() || readersCanBound(statement)) {
            return;
        }
        List<Grouping> sorts = statement.windows().stream()
                .filter(grouping -> history(grouping, statement) != null)
                .toList();
        Grouping first = sorts.stream()
                .filter(grouping -> size(grouping, statement).isLarge())
                .findFirst()
                .orElse(sorts.isEmpty() ? null : sorts.get(0));
        if (first == null) {
            return;
        }
        Read read = Objects.requireNonNull(history(first, statement));
        String input = read.scan().table().label();
        Size size = size(first, statement);
        long grains = sorts.stream()
                .map(grouping ->
                        Set.copyOf(grouping.partition().stream().map(Term::sql).toList()))
                .distinct()
                .count();
        String message =
                (grains == 1 ? "this window sorts" : "windows at " + grains + " grains each sort") + " all history of "
                        + Words.code(input) + " on every " + (statement.node().isStored() ? "run" : "read");
        Draft finding = reporter.report(
                        Severity.warningIf(size.isLarge()
                                && !(statement.node().isStored() && Models.isRarelyBuilt(statement.node()))
                                && (Models.isHistory(read.table()) || timeOrder(first, statement) != null)),
                        statement.site(first.call().span()),
                        message)
                .label("no time bound reaches " + Words.code(read.table().label()))
                .help(help(first, read, statement))
                .size(input, size)
                .about(read.table().label());
        sorts.stream()
                .filter(other -> !other.partition().equals(first.partition()))
                .limit(3)
                .forEach(other -> finding.related(statement.site(other.call().span()), "another sort"));
    }

    private static Size size(Grouping grouping, Statement statement) {
        return statement.size(grouping.window().input());
    }

    /** Returns the read whose whole history a window sorts, if it is worth a finding. */
    private static @Nullable Read history(Grouping grouping, Statement statement) {
        Rows input = statement.rows(grouping.window().input());
        Size size = input.size();
        // Of unknown inputs, only one that is ordered in time is known to have a history at all.
        boolean grows = size.isLarge() || (size.basis() == Size.Basis.NONE && timeOrder(grouping, statement) != null);
        if (!grouping.sorts() || grouping.isUnpartitioned() || !grows || input.recent()) {
            return null;
        }

        return statement.readsUnder(grouping.window()).stream()
                .filter(read -> (statement.isIncrementalRun()
                                ? read.role() == Role.ROWS
                                : read.role().flows())
                        && !statement.isThis(read)
                        && !read.isBounded()
                        && !read.isKeyedToNewRows()
                        && !read.hasFixedPeriod())
                .filter(read -> size.isLarge()
                        ? read.table().size().isLarge() || read.isThroughView()
                        : read.role() == Role.ROWS)
                .findFirst()
                .orElse(null);
    }

    /** A reader's filter on time passes a view's windows where all are partitioned by time. */
    private static boolean readersCanBound(Statement statement) {
        return !statement.node().isStored() && statement.windows().stream().allMatch(Grouping::byTime);
    }

    private static @Nullable Term timeOrder(Grouping grouping, Statement statement) {
        return grouping.call().orderBy().stream()
                .map(order -> Term.of(order.key()))
                .filter(term -> statement.model().columns().of(term).time())
                .findFirst()
                .orElse(null);
    }

    private static String help(Grouping grouping, Read read, Statement statement) {
        LayoutKey key = read.table().timeKey();
        Term order = timeOrder(grouping, statement);
        String time = order != null
                ? Words.columns(List.of(order))
                : key != null ? Words.code(key.column()) : "its time column";
        String bound = (statement.isIncrementalRun()
                        ? "under `is_incremental()`, bound "
                        : "make the model incremental and bound ")
                + time;
        return grouping.byTime()
                ? bound + " at the start of a partition, so that each is recomputed whole"
                : bound + "; to keep the results right, reread history only for the "
                        + Words.columns(grouping.partition()) + " of new rows";
    }
}
