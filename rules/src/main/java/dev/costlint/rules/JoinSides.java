package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.lint.Draft;
import dev.costlint.plan.Plan;
import java.util.EnumSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The two inputs of a join, as the join rules weigh them.
 *
 * @param isPicked whether a filter picks, from a side that was not measured, what may be a single row
 */
record JoinSides(String leftName, Size left, String rightName, Size right, boolean hasOneRow, boolean isPicked) {
    static JoinSides of(Plan.Join join, Statement statement) {
        return of(join.left(), join.right(), statement.matching(join), statement);
    }

    static JoinSides of(Plan left, Plan right, Matching matching, Statement statement) {
        boolean hasOneRow = Stream.of(left, right)
                .map(statement::rows)
                .anyMatch(rows -> rows.isOneRow() || rows.keyWithin(matching.fixed()) != null);
        boolean isPicked = Stream.of(left, right).anyMatch(side -> isPicked(side, statement));
        return new JoinSides(
                Labels.of(left), statement.size(left), Labels.of(right), statement.size(right), hasOneRow, isPicked);
    }

    private static boolean isPicked(Plan side, Statement statement) {
        return !statement.size(side).isLarge()
                && !statement.size(side).isMeasured()
                && statement.readsUnder(side).stream()
                        .filter(read -> read.role().flows())
                        .flatMap(read -> read.conditions().stream())
                        .anyMatch(condition -> condition.picks()
                                && condition.narrows()
                                && condition.subject().columns().stream()
                                        .noneMatch(column -> ColumnNames.isCategory(column.name())));
    }

    /** Returns whether a side is known to have too few rows to matter. Seeds stand for real data in demos. */
    boolean isCheap() {
        boolean allSeeds = left.basis() == Size.Basis.SEED && right.basis() == Size.Basis.SEED;
        return hasOneRow || ((left.isSmall() || right.isSmall()) && !allSeeds);
    }

    boolean either(Predicate<Size> test) {
        return test.test(left) || test.test(right);
    }

    /** Returns whether a side may well be a short list: grouped, picked by a filter, or not known at all. */
    boolean mayBeFew() {
        return isPicked
                || either(size -> size.isSmall()
                        || (!size.isLarge()
                                && EnumSet.of(Size.Basis.GROUPED, Size.Basis.PICKED, Size.Basis.OPAQUE)
                                        .contains(size.basis())));
    }

    String names() {
        return leftName.equals(rightName)
                ? Words.code(leftName) + " with itself"
                : Words.code(leftName) + " with " + Words.code(rightName);
    }

    /** Adds the evidence to a finding. */
    void describe(Draft finding) {
        boolean leftIsLarger = left.larger(right).equals(left);
        finding.size(leftIsLarger ? leftName : rightName, leftIsLarger ? left : right)
                .about(leftName + " x " + rightName);
    }
}
