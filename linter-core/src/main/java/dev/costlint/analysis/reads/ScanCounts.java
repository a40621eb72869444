package dev.costlint.analysis.reads;

import com.google.common.math.LongMath;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Plan;
import dev.costlint.warehouse.Warehouse;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts how often a plan reads each stored relation, in time linear in the plan's size. */
public final class ScanCounts {
    /** A view passes on the counts of at most this many relations, so that long chains of views stay cheap. */
    private static final int MOST_RELATIONS = 1_000;

    private final IdentityHashMap<Plan, Long> runs = new IdentityHashMap<>();
    private final Map<String, Long> scans = new LinkedHashMap<>();

    /** Takes each node of a plan, inputs before their readers. */
    public ScanCounts(List<Plan> nodes, Inputs inputs, Warehouse warehouse) {
        IdentityHashMap<Plan, Cte> bodies = new IdentityHashMap<>();
        runs.put(nodes.get(nodes.size() - 1), 1L);
        for (int at = nodes.size() - 1; at >= 0; at--) {
            Plan plan = nodes.get(at);
            Cte cte = bodies.get(plan);
            if (cte != null && isShared(cte, warehouse)) {
                runs.put(plan, 1L);
            }
            long count = runs(plan);
            if (plan instanceof Plan.CteRead read) {
                bodies.put(read.input(), read.cte());
            } else if (plan instanceof Plan.Scan scan) {
                add(inputs.of(scan.table()), count);
            }
            plan.inputs().forEach(input -> runs.merge(input, count, LongMath::saturatedAdd));
            Walks.subqueries(plan).forEach(subquery -> runs.merge(subquery.plan(), count, LongMath::saturatedAdd));
        }
    }

    private void add(Summary summary, long count) {
        Summary.View view = summary.view();
        if (view == null) {
            scans.merge(summary.relation().id(), count, LongMath::saturatedAdd);
        } else if (scans.size() < MOST_RELATIONS) {
            view.scans()
                    .forEach((id, each) ->
                            scans.merge(id, LongMath.saturatedMultiply(count, each), LongMath::saturatedAdd));
        }
    }

    /**
     * Returns whether a CTE is taken to be computed once. One that only selects and filters is not: whether it is
     * kept or run again, each reader goes through its rows.
     */
    public static boolean isShared(Cte cte, Warehouse warehouse) {
        if (cte.hint() != Cte.Hint.NONE) {
            return cte.hint() == Cte.Hint.MATERIALIZED;
        }
        return switch (warehouse.costs().execution().ctes()) {
            case INLINED -> false;
            case SHARED -> true;
            case UNTOLD -> !isPlainSelection(cte.plan());
        };
    }

    /** Returns whether a plan only renames and computes the columns of one table or CTE. */
    public static boolean isPlainSelection(Plan plan) {
        return plan instanceof Plan.Project project
                && project.input() instanceof Plan.From from
                && (from.input() instanceof Plan.Scan || from.input() instanceof Plan.CteRead);
    }

    /** Returns how often a node is run. */
    public long runs(Plan plan) {
        return runs.getOrDefault(plan, 0L);
    }

    /** Returns how often each stored relation is read, by id. */
    public Map<String, Long> byRelation() {
        return scans;
    }
}
