package dev.costlint.analysis.rows;

import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** Names the inputs of a plan as the model's author knows them. */
public final class Labels {
    private Labels() {}

    /** Returns the name of the table, CTE or subquery that gives a node's rows. */
    public static String of(Plan plan) {
        if (plan instanceof Plan.Scan scan) {
            return scan.table().label();
        } else if (plan instanceof Plan.CteRead read) {
            return read.cte().name();
        } else if (plan instanceof Plan.From from
                && !(from.input() instanceof Plan.Scan || from.input() instanceof Plan.CteRead)
                && !from.name().isEmpty()) {
            return from.name();
        }
        return plan.inputs().isEmpty() ? "its input" : of(plan.inputs().get(0));
    }

    /** Returns the CTEs, and last the scan, that a query takes its rows from by way of each first FROM item. */
    public static List<Plan> drivers(Plan plan) {
        List<Plan> drivers = new ArrayList<>();
        Plan at = plan;
        while (!(at instanceof Plan.Union) && drivers.size() < 32) {
            if (at instanceof Plan.CteRead || at instanceof Plan.Scan) {
                drivers.add(at);
            }
            if (at.inputs().isEmpty()) {
                break;
            }
            at = at.inputs().get(at instanceof Plan.Join join && join.kind() == Plan.Join.Kind.RIGHT ? 1 : 0);
        }
        return drivers;
    }

    /** Returns what two reads of one CTE or table have in common. */
    public static Object identity(Plan driver) {
        return driver instanceof Plan.CteRead read
                ? read.cte()
                : ((Plan.Scan) driver).table().id();
    }
}
