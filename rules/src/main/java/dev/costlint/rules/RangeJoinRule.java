package dev.costlint.rules;

import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.summary.Size;
import dev.costlint.warehouse.Execution;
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
    String help() {
        return "add an equality beside the range: a key that both sides share, or a bucket such as the month or the leading digits";
    }

    @Override
    @Nullable
    String effect(Execution execution) {
        return execution.rangeJoin();
    }

    /** One side is often a short list of periods or tiers, so it takes a large input and no such sign. */
    @Override
    boolean isSure(JoinSides sides) {
        return sides.either(Size::isLarge) && !sides.mayBeFew();
    }

    /** Each row of the other side is tried against every day there has been. */
    @Override
    boolean mattersAgainst(Size small) {
        return small.basis() == Size.Basis.CALENDAR;
    }
}
