package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.summary.Size;
import dev.costlint.lint.Draft;
import dev.costlint.plan.Plan;
import java.util.EnumSet;
import java.util.function.Predicate;

/** The two inputs of a join that compares rows pair by pair, as the join rules weigh them. */
record JoinSides(String leftName, Size left, String rightName, Size right, boolean hasOneRow) {
    static JoinSides of(Plan left, Plan right, Statement statement) {
        boolean hasOneRow =
                statement.rows(left).isOneRow() || statement.rows(right).isOneRow();
        return new JoinSides(Labels.of(left), statement.size(left), Labels.of(right), statement.size(right), hasOneRow);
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
        return either(size -> size.isSmall()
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
