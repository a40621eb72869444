package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.summary.Size;
import dev.costlint.plan.Plan;
import dev.costlint.warehouse.Execution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join on an OR whose arms share no equality. */
public final class OrJoinRule extends NestedLoopRule {
    public OrJoinRule() {
        super(Matching.Kind.OR);
    }

    @Override
    public String name() {
        return "or-join";
    }

    @Override
    String condition() {
        return "an OR whose arms share no equality";
    }

    @Override
    String help(boolean isExists) {
        return isExists
                ? "write an EXISTS for each arm: joined by OR, or for NOT EXISTS by AND"
                : "join once for each arm: for a lookup, take the first match with COALESCE; for an inner join, UNION ALL the results, leaving out of each the pairs that an earlier arm matched";
    }

    @Override
    @Nullable
    String effect(Execution execution) {
        return execution.orJoin();
    }

    /** An OR of equalities joins on keys, which short lists seldom need, so only a side known to be small excuses it. */
    @Override
    boolean isSure(JoinSides sides, List<Plan> inputs, Statement statement) {
        return !sides.either(size -> size.isSmall() || size.basis() == Size.Basis.OPAQUE);
    }

    /** A code list of thousands of rows, tried against each row of the other side, is the usual case. */
    @Override
    boolean mattersAgainst(Size small) {
        return small.basis() == Size.Basis.SEED;
    }
}
