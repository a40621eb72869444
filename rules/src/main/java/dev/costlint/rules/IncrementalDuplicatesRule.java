package dev.costlint.rules;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Site;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Strategy;
import dev.costlint.analysis.predicate.Values;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.project.Node;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An incremental run that stores or counts rows a second time. */
public final class IncrementalDuplicatesRule implements Rule {
    @Override
    public String name() {
        return "incremental-duplicates";
    }

    @Override
    public void check(Model model, Reporter reporter) {
        Statement statement = Models.incrementalRun(model);
        // A hook may delete the overlap first.
        if (statement == null || mayDeleteFirst(model.node())) {
            return;
        }
        Strategy strategy = statement.strategy();
        Condition overlap = overlap(statement);
        if (strategy.effect() == Strategy.Effect.APPENDS && !Models.consultsItself(statement)) {
            checkAppend(strategy, overlap, statement, reporter);
        } else if (strategy.effect() == Strategy.Effect.REPLACES_BY_KEY
                && overlap != null
                && overlap.value().lookback()
                && addsToStored(statement)) {
            reporter.report(
                            Severity.WARNING,
                            site(overlap, statement),
                            "the rows of this lookback are added to the stored totals on every run that sees them")
                    .help("take only rows strictly after the watermark, or recompute the affected groups whole")
                    .about("totals");
        }
    }

    private static boolean mayDeleteFirst(Node node) {
        String hooks = (node.value("pre-hook") + " " + node.value("pre_hook") + " " + node.value("post-hook") + " "
                        + node.value("post_hook"))
                .toLowerCase(Locale.ROOT);
        return hooks.contains("delete") || hooks.contains("truncate") || hooks.contains("dedup");
    }

    private static void checkAppend(
            Strategy strategy, @Nullable Condition overlap, Statement statement, Reporter reporter) {
        Warehouse warehouse = statement.warehouse();
        String upsert =
                "`incremental_strategy='" + warehouse.costs().increments().upsert() + "'`";
        if (!strategy.key().isEmpty()) {
            String why = strategy.chosen()
                    ? "the append strategy ignores"
                    : warehouse.title() + " appends by default, and ignores";
            reporter.report(
                            Severity.warningIf(!strategy.chosen() || overlap != null),
                            Models.configPlace(statement.node(), "unique_key"),
                            why + " the `unique_key`, so a row that comes again is stored again")
                    .help("set " + upsert + " to replace rows by " + Words.list(strategy.key()))
                    .about("key");
        } else if (overlap != null && !logsFigures(statement)) {
            Key key = statement.rows(statement.root()).keys().stream()
                    .filter(one -> !one.terms().isEmpty())
                    .findFirst()
                    .orElse(null);
            String which = overlap.value().lookback() || overlap.value().source() == Value.Source.CLOCK
                    ? "the rows of this lookback"
                    : "the rows at the watermark itself";
            reporter.report(
                            Severity.WARNING,
                            site(overlap, statement),
                            which + " are inserted again on every run that sees them")
                    .help("set a `unique_key`" + (key == null ? "" : " of " + Words.list(key.names())) + " with "
                            + upsert + ", or take only rows strictly after the watermark, which misses late ones")
                    .about("overlap");
        }
    }

    /** Figures over a moving period, stamped with the time of each run, are new rows each time. */
    private static boolean logsFigures(Statement statement) {
        return Models.keepsSnapshots(statement)
                && statement.reads().stream()
                        .anyMatch(
                                read -> read.role() == Role.ROWS && read.trail().nearest(Plan.Aggregate.class) != null);
    }

    /** Returns a bound under which a run sees rows that the run before saw, where no other bound on them prevents it. */
    private static @Nullable Condition overlap(Statement statement) {
        for (Read read : statement.reads()) {
            List<Condition> bounds =
                    read.conditions().stream().filter(Condition::isTimeBound).toList();
            boolean isClosed = read.conditions().stream()
                    .anyMatch(condition -> condition.test() == Condition.Test.BELOW
                            && condition.value().source() == Value.Source.CLOCK);
            if (read.role() == Role.ROWS
                    && !bounds.isEmpty()
                    && !isClosed
                    && bounds.stream().allMatch(IncrementalDuplicatesRule::overlaps)
                    && !hasStrictWatermark(statement)) {
                return bounds.get(0);
            }
        }
        return null;
    }

    private static boolean hasStrictWatermark(Statement statement) {
        return statement.all(Plan.Filter.class).stream()
                .flatMap(filter -> statement.model().conditions().of(filter.condition()).stream())
                .anyMatch(condition -> condition.test() == Condition.Test.ABOVE
                        && condition.value().source() == Value.Source.WATERMARK
                        && !overlaps(condition));
    }

    private static boolean overlaps(Condition bound) {
        Value value = bound.value();
        if (bound.written() == null || !bound.isLowerBound()) {
            return false;
        }
        return value.source() == Value.Source.WATERMARK
                ? value.lookback() || (bound.test() == Condition.Test.AT_LEAST && value.shift() == Value.Shift.NONE)
                : value.source() == Value.Source.CLOCK && value.lookback();
    }

    private static boolean addsToStored(Statement statement) {
        Values values = statement.model().values();
        boolean totals = statement.all(Plan.Aggregate.class).stream()
                .flatMap(grouping -> Models.aggregates(grouping, statement).stream())
                .anyMatch(call -> call.name().equals("sum") || call.name().startsWith("count"));
        return totals
                && Models.consultsItself(statement)
                && statement.reads().stream()
                        .noneMatch(read -> statement.isThis(read)
                                && read.conditions().stream()
                                        .anyMatch(condition -> condition.test() == Condition.Test.BELOW))
                && statement.all(Plan.Project.class).stream()
                        .flatMap(project -> project.expressions().stream())
                        .anyMatch(item -> item instanceof Expr.Call sum
                                && sum.name().equals("+")
                                && sum.arguments().stream()
                                                .filter(part ->
                                                        !Term.of(part).columns().isEmpty())
                                                .map(values::isFromThis)
                                                .distinct()
                                                .count()
                                        == 2);
    }

    private static Site site(Condition bound, Statement statement) {
        return statement.site(Objects.requireNonNull(bound.written()).span());
    }
}
