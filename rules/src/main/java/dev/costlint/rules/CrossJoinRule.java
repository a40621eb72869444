package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;

/** A product of two inputs with many rows, however it is spelled. */
public final class CrossJoinRule implements Rule {
    @Override
    public String name() {
        return "cross-join";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Plan.Join join : statement.all(Plan.Join.class)) {
            boolean pairs = join.kind() != Plan.Join.Kind.SEMI && join.kind() != Plan.Join.Kind.ANTI;
            if (!pairs || statement.matching(join).kind() != Matching.Kind.PRODUCT) {
                continue;
            }
            JoinSides sides = JoinSides.of(join, statement);
            if (!sides.isCheap() && !sides.picksOne()) {
                String message = "this join pairs every row of " + Words.code(sides.leftName()) + " with every row of "
                        + Words.code(sides.rightName());
                sides.describe(
                        reporter.report(
                                        Severity.warningIf(!sides.mayBeFew()
                                                && (sides.either(Size::isLarge) || !isTheGrain(join, statement))),
                                        statement.site(join.span()),
                                        message)
                                .label(join.condition() == null ? "no condition" : "no condition relates the two sides")
                                .help(
                                        (join.condition() == null
                                                        ? "join them on a key"
                                                        : "make ON compare a column of " + Words.code(sides.rightName())
                                                                + " with one of the other side")
                                                + "; if every pair is wanted, first reduce each side to the rows and distinct values that you need"));
            }
        }
    }

    /** Returns whether the result's id is made from both sides, which shows that a row for each pair is meant. */
    private static boolean isTheGrain(Plan.Join join, Statement statement) {
        return Models.selectAbove(join, statement) instanceof Plan.Project select
                && select.items().stream()
                        .anyMatch(item -> ColumnNames.isIdentifier(item.name())
                                && Models.uses(item.value(), join.left())
                                && Models.uses(item.value(), join.right()));
    }
}
