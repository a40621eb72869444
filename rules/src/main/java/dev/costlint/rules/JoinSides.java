package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Draft;
import dev.costlint.plan.Plan;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The two inputs of a join, as the join rules weigh them.
 *
 * @param picks the filters that pick, from a side that was not measured, what may be a single row
 */
record JoinSides(String leftName, Size left, String rightName, Size right, boolean hasOneRow, List<Condition> picks) {
    static JoinSides of(Plan.Join join, Statement statement) {
        return of(join.left(), join.right(), statement.matching(join), statement);
    }

    static JoinSides of(Plan left, Plan right, Matching matching, Statement statement) {
        boolean hasOneRow = Stream.of(left, right)
                .map(statement::rows)
                .anyMatch(rows -> rows.isOneRow() || rows.keyWithin(matching.fixed()) != null);
        List<Condition> picks = Stream.of(left, right)
                .filter(side ->
                        !statement.size(side).isLarge() && !statement.size(side).isMeasured())
                .flatMap(side -> statement.readsUnder(side).stream())
                .filter(read -> read.role().flows())
                .flatMap(read -> read.conditions().stream())
                .filter(condition -> condition.picks()
                        && condition.narrows()
                        && (condition.subject() instanceof Term.Col || !condition.isOnTime())
                        && condition.subject().columns().stream()
                                .noneMatch(column -> ColumnNames.isCategory(column.name())))
                .toList();
        return new JoinSides(
                Labels.of(left), statement.size(left), Labels.of(right), statement.size(right), hasOneRow, picks);
    }

    /** Returns whether a side is a lookup of one id or name. */
    boolean picksOne() {
        return picks.stream()
                .anyMatch(pick -> pick.test() == Condition.Test.EQUAL
                        && pick.subject() instanceof Term.Col column
                        && (ColumnNames.isIdentifier(column.name())
                                || column.name().equals("name")));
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
        return !picks.isEmpty()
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
