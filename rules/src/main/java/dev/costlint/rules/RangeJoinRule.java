package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.summary.Size;
import dev.costlint.plan.Plan;
import dev.costlint.warehouse.Execution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join on inequalities or patterns alone. */
public final class RangeJoinRule extends NestedLoopRule {
    public RangeJoinRule() {
        super(Matching.Kind.RANGE);
    }

    @Override
    public String name() {
        return "range-join";
    }

    @Override
    String condition() {
        return "inequalities or patterns alone";
    }

    @Override
    String help(boolean isExists) {
        return "add an equality beside the range: a key that both sides share, or a bucket such as the day or the leading digits, after repeating each range for every bucket that it spans";
    }

    @Override
    @Nullable
    String effect(Execution execution) {
        return execution.rangeJoin();
    }

    /** One side is often a short list of periods or tiers, so it takes firm sizes and no such sign. */
    @Override
    boolean isSure(JoinSides sides, List<Plan> inputs, Statement statement) {
        boolean isFirm = sides.either(size -> size.isLarge() && size.isMeasured())
                || (sides.left().isLarge() && sides.right().isLarge());
        return isFirm && !sides.mayBeFew() && inputs.stream().noneMatch(side -> mayBePeriods(side, statement));
    }

    /** Each row of the other side is tried against every day there has been. */
    @Override
    boolean mattersAgainst(Size small) {
        return small.basis() == Size.Basis.CALENDAR;
    }

    /** One line of periods is made by looking up each next start; and a bound leaves only the latest few. */
    private static boolean mayBePeriods(Plan side, Statement statement) {
        List<Plan> below = Labels.firstInputs(side);
        return !statement.size(side).isMeasured()
                && (statement.readsUnder(side).stream().allMatch(Read::isBounded)
                        || statement.windows().stream()
                                .anyMatch(window -> window.isUnpartitioned()
                                        && below.stream().anyMatch(node -> node == window.window())));
    }
}
