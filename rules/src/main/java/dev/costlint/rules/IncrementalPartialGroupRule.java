package dev.costlint.rules;

import dev.costlint.analysis.Cut;
import dev.costlint.analysis.Grouping;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A bound that cuts through a group or a window's partition, so that a partial value overwrites a whole one. */
public final class IncrementalPartialGroupRule implements Rule {
    private static final int MOST_KEYS = 3;

    /** Of the new rows, these give what they would give of all rows. */
    private static final Set<String> NEWEST = Set.of("max", "max_by", "arg_max", "any_value", "arbitrary");

    private static final Set<String> RANKS = Set.of("row_number", "rank", "dense_rank", "first_value");

    @Override
    public String name() {
        return "incremental-partial-group";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        if (!statement.isIncrementalRun() || !statement.strategy().replaces() || Models.consultsItself(statement)) {
            return;
        }
        for (Plan.Aggregate grouping : statement.all(Plan.Aggregate.class)) {
            if (!grouping.keys().isEmpty()
                    && !Models.aggregates(grouping, statement).stream()
                            .allMatch(call -> NEWEST.contains(call.name()))) {
                check(grouping, Term.allOf(grouping.keys()), grouping.span(), statement, reporter);
            }
        }
        for (Grouping window : statement.windows()) {
            if (!window.partition().isEmpty() && !window.call().slidingFrame() && !picksOne(window, statement)) {
                check(window.window(), window.partition(), window.call().span(), statement, reporter);
            }
        }
    }

    /** The newest of the new rows is the newest of all, and a row number within the model's key only removes copies. */
    private static boolean picksOne(Grouping window, Statement statement) {
        Expr.Over call = window.call();
        boolean newestFirst = call.orderBy().stream().anyMatch(Expr.Order::descending);
        boolean withinKey = window.partition().stream().map(Term::sql).toList().containsAll(statement.uniqueKey())
                && !statement.uniqueKey().isEmpty();
        return NEWEST.contains(call.function())
                || call.function().equals("lead")
                || (RANKS.contains(call.function()) && (newestFirst || withinKey));
    }

    private static void check(Plan.Unary node, List<Term> keys, Span span, Statement statement, Reporter reporter) {
        Cut cut =
                statement.readsUnder(node).stream().anyMatch(read -> read.role().flows())
                        ? Cut.of(statement, node.input(), keys)
                        : null;
        if (cut == null) {
            return;
        }
        List<String> names = keys.stream()
                .flatMap(key -> key.columns().stream())
                .map(Term.Col::name)
                .distinct()
                .toList();
        String column = Objects.requireNonNull(cut.bound().subject().column()).name();
        Draft finding;
        if (cut.kind() == Cut.Kind.THROUGH_PERIOD) {
            String period = cut.grain().word();
            finding = reporter.report(
                            isStored(node, statement) ? Severity.ERROR : Severity.WARNING,
                            statement.site(span),
                            "the bound on " + Words.code(column) + " can fall inside a " + period + ", and that "
                                    + period + "'s partial result then overwrites its whole one")
                    .help("truncate the bound to the start of a " + period + ", and compare with >=");
        } else if (!maySpanBound(names, node, statement)) {
            return;
        } else {
            if (node instanceof Plan.Aggregate
                    && Models.aggregates(node, statement).stream()
                            .allMatch(call ->
                                    NEWEST.contains(call.name()) || call.name().startsWith("min"))
                    && names.stream().noneMatch(ColumnNames::isLasting)) {
                return;
            }
            boolean lasting = names.stream().allMatch(ColumnNames::isLasting);
            finding = reporter.report(
                            Severity.warningIf(lasting),
                            statement.site(span),
                            "for each " + Words.list(names) + " this sees only the rows after the bound on "
                                    + Words.code(column) + ", and overwrites what a full build works out from all")
                    .help("unless all rows of one " + Words.list(names)
                            + " always arrive within the bound, reread its whole history when it has new rows");
        }
        Condition.Written written = cut.bound().written();
        if (written != null) {
            finding.related(statement.site(written.span()), "the bound");
        }
        finding.about(String.join(", ", names));
    }

    /** Rows of one transaction share their time, as do copies of one row, and most groups with many keys are such. */
    private static boolean maySpanBound(List<String> keys, Plan node, Statement statement) {
        return !keys.isEmpty()
                && keys.size() <= MOST_KEYS
                && keys.stream().noneMatch(key -> key.equals("id") || ColumnNames.isMomentary(key))
                && statement.readsUnder(node).stream().anyMatch(read -> read.role() == Role.ROWS);
    }

    /** Returns whether the partial groups surely reach the table: nothing further up filters, joins or regroups them. */
    private static boolean isStored(Plan node, Statement statement) {
        List<Plan> readers = statement.readers(node);
        return node == statement.root()
                || (readers.size() == 1 && isPassage(readers.get(0)) && isStored(readers.get(0), statement));
    }

    private static boolean isPassage(Plan node) {
        return node instanceof Plan.Project
                || node instanceof Plan.From
                || node instanceof Plan.CteRead
                || node instanceof Plan.Sort;
    }
}
