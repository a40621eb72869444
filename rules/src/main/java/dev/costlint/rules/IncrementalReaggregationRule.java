package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A few new rows that make an incremental run aggregate all history of their groups again. */
public final class IncrementalReaggregationRule implements Rule {
    private static final Set<String> ADDITIVE = Set.of("sum", "count", "count_if", "countif", "min", "max", "avg");

    @Override
    public String name() {
        return "incremental-reaggregation";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("incremental-unbounded-input", "repeated-scan");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        Set<String> reported = new HashSet<>();
        for (Read read : statement.isIncrementalRun() ? statement.reads() : List.<Read>of()) {
            if (!read.role().flows() || read.isBounded() || !read.isKeyedToNewRows() || statement.isThis(read)) {
                continue;
            }
            Read fresh = statement.reads().stream()
                    .filter(other -> other.isBounded()
                            && other.table().id().equals(read.table().id()))
                    .findFirst()
                    .orElse(null);
            if (fresh == null
                    || statement.size(fresh).isSmall()
                    || !(read.trail().nearest(node -> node instanceof Plan.Aggregate || node instanceof Plan.Window)
                            instanceof Plan.Aggregate grouping)) {
                continue;
            }
            List<Term> keys = Term.allOf(grouping.keys());
            List<Expr.Aggregated> calls = Models.aggregates(grouping, statement);
            if (keys.isEmpty()
                    || calls.isEmpty()
                    || keys.stream()
                            .anyMatch(key -> statement.model().columns().of(key).time())
                    || !picksGroups(grouping, keys, read, statement)
                    || !reported.add(read.table().id())) {
                continue;
            }
            boolean adds = calls.stream().allMatch(call -> ADDITIVE.contains(call.name()) && !call.distinct());
            String groups = Words.columns(keys);
            if (!adds && !Models.isHistory(read.table())) {
                continue;
            }
            reporter.report(
                            Severity.warningIf(adds && statement.size(fresh).isLarge()),
                            statement.site(grouping.span()),
                            "one new row makes this aggregate all history of its " + groups + " in "
                                    + Words.code(read.table().label()) + " again")
                    .help(
                            adds
                                    ? "aggregate only the new rows, join `{{ this }}` on its key, and combine the two: add sums and counts, and keep the greater maximum; each row must then be counted once, so use no lookback, and rebuild after updates or deletions"
                                    : "keep an incremental model of the distinct values or partial results for each "
                                            + groups + ", and aggregate that")
                    .size(read.table().label(), statement.size(fresh))
                    .about(read.table().label());
        }
    }

    /** Returns whether the rows are chosen, before they are grouped, by a group key that new rows have. */
    private static boolean picksGroups(Plan.Aggregate grouping, List<Term> keys, Read read, Statement statement) {
        return statement.trace(grouping.input(), keys).stream()
                .filter(traced -> traced.scan().equals(read.scan()))
                .anyMatch(traced -> traced.applied().stream()
                        .anyMatch(condition -> condition.isKeyedToNewRows()
                                && traced.probes().values().stream()
                                        .anyMatch(key -> key.subject().equals(condition.subject()))));
    }
}
