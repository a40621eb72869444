package dev.costlint.analysis.rows;

import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** Names the inputs of a plan as the model's author knows them. */
public final class Labels {
    private static final int MOST_STEPS = 200;

    private Labels() {}

    /** Returns the name of the table, CTE or subquery that gives a node's rows. */
    public static String of(Plan plan) {
        if (plan instanceof Plan.Scan scan) {
            return scan.table().label();
        } else if (plan instanceof Plan.CteRead read) {
            return read.cte().name();
        } else if (plan instanceof Plan.Opaque && plan.inputs().isEmpty()) {
            return "...";
        } else if (plan instanceof Plan.From from
                && !(from.input() instanceof Plan.Scan || from.input() instanceof Plan.CteRead)
                && !from.name().isEmpty()) {
            return from.name();
        }
        return plan.inputs().isEmpty()
                ? (plan instanceof Plan.Unnest unnest ? unnest.function() : "values")
                : of(plan.inputs().get(0));
    }

    /** Returns a node, its first input, that one's first input and so on, as far as a scan or a union. */
    public static List<Plan> firstInputs(Plan plan) {
        List<Plan> nodes = new ArrayList<>(List.of(plan));
        for (Plan at = plan;
                !(at instanceof Plan.Union) && !at.inputs().isEmpty() && nodes.size() < MOST_STEPS;
                nodes.add(at)) {
            at = at.inputs().get(at instanceof Plan.Join join && join.kind() == Plan.Join.Kind.RIGHT ? 1 : 0);
        }
        return nodes;
    }

    /** Returns the CTEs, and last the scan, that a query takes its rows from by way of each first FROM item. */
    public static List<Plan> drivers(Plan plan) {
        return firstInputs(plan).stream().filter(Labels::isDriver).toList();
    }

    private static boolean isDriver(Plan node) {
        return node instanceof Plan.CteRead || node instanceof Plan.Scan;
    }

    /** Returns what two reads of one CTE or table have in common. */
    public static Object identity(Plan driver) {
        return driver instanceof Plan.CteRead read
                ? read.cte()
                : ((Plan.Scan) driver).table().id();
    }
}
