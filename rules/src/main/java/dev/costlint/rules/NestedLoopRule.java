package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.rows.Matchings;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Walks;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.warehouse.Execution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join with no equality to hash on, so that it compares rows pair by pair. */
abstract class NestedLoopRule implements Rule {
    private final Matching.Kind kind;

    NestedLoopRule(Matching.Kind kind) {
        this.kind = kind;
    }

    /** Returns what the condition is made of, to follow "on". */
    abstract String condition();

    abstract String help(boolean isExists);

    /** Returns what this warehouse is known to do with such a join. */
    abstract @Nullable String effect(Execution execution);

    /** Returns whether it is worth a warning between these sides. */
    abstract boolean isSure(JoinSides sides, List<Plan> inputs, Statement statement);

    /** Returns whether it is still worth an info against this small side. */
    abstract boolean mattersAgainst(Size small);

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Plan.Join join : statement.all(Plan.Join.class)) {
            Matching matching = statement.matching(join);
            if (matching.kind() == kind) {
                report(join.inputs(), matching, false, statement, reporter);
            }
        }
        for (Plan.Filter filter : statement.all(Plan.Filter.class)) {
            for (Expr.Subquery search : Walks.subqueries(filter)) {
                if (search.kind() == Expr.Subquery.Kind.EXISTS
                        && Matchings.of(search).kind() == kind) {
                    report(List.of(filter.input(), search.plan()), Matchings.of(search), true, statement, reporter);
                }
            }
        }
    }

    private void report(
            List<Plan> inputs, Matching matching, boolean isExists, Statement statement, Reporter reporter) {
        JoinSides sides = JoinSides.of(inputs.get(0), inputs.get(1), matching, statement);
        boolean matters = !sides.hasOneRow()
                && sides.either(size -> !size.isSmall())
                && sides.either(size -> size.isSmall() && mattersAgainst(size));
        if (sides.isCheap() && !matters) {
            return;
        }
        String effect = effect(statement.warehouse().costs().execution());
        Severity severity = Severity.warningIf(isSure(sides, inputs, statement));
        sides.describe(reporter.report(
                        severity,
                        statement.site(matching.span()),
                        (isExists ? "this EXISTS" : "this join") + " matches " + sides.names() + " on " + condition())
                .label("no equality to hash on")
                .note(effect)
                .help(help(isExists)));
    }
}
