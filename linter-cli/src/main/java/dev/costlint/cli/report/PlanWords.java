package dev.costlint.cli.report;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.summary.Blocker;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Says in a few words what each node of a plan does. */
record PlanWords(Statement statement) {
    private static final int MOST_CHARACTERS = 100;

    String of(Plan plan) {
        return StringUtils.abbreviate(whole(plan), MOST_CHARACTERS);
    }

    private String whole(Plan plan) {
        if (plan instanceof Plan.Scan scan) {
            return (statement.input(scan.table()).view() == null ? "scan " : "view ")
                    + scan.table().label();
        } else if (plan instanceof Plan.CteRead read) {
            return "cte " + read.cte().name();
        } else if (plan instanceof Plan.Join join) {
            return lower(join.kind()) + " join: "
                    + lower(statement.matching(join).kind()) + ", "
                    + statement.model().cardinality(join).words();
        } else if (plan instanceof Plan.Filter filter) {
            return lower(filter.clause()) + " " + Term.of(filter.condition()).sql();
        } else if (plan instanceof Plan.Aggregate aggregate) {
            return aggregate.keys().isEmpty() ? "total" : "group by " + list(aggregate.keys());
        } else if (plan instanceof Plan.Window window) {
            return "window "
                    + window.calls().stream()
                            .map(call -> call.function() + " by (" + list(call.partitionBy()) + ")")
                            .distinct()
                            .collect(Collectors.joining(", "));
        } else if (plan instanceof Plan.Project project) {
            return "select "
                    + Stream.concat(
                                    project.stars().stream().map(star -> "*"),
                                    project.items().stream().map(Plan.Project.Item::name))
                            .collect(Collectors.joining(", "));
        } else if (plan instanceof Plan.Union union) {
            return switch (union.kind()) {
                case ALL -> "union all";
                case DISTINCT -> "union";
                case INTERSECT, EXCEPT -> lower(union.kind());
            };
        } else if (plan instanceof Plan.Unnest unnest) {
            return unnest.function() + "(" + list(unnest.arguments()) + ")";
        }
        return (plan.getClass().getSimpleName().toLowerCase(Locale.ROOT)
                + (plan instanceof Plan.Sort ? " by " + list(plan.expressions()) : ""));
    }

    /** Says what a condition keeps, and whether it gets to the scan. */
    static String of(Condition condition) {
        Blocker blocker = condition.blocker();
        String value = condition.value().source() == Value.Source.CONSTANT
                ? "a constant"
                : lower(condition.value().source());
        String stopped = blocker == null
                ? ""
                : ", stopped by " + (blocker.kind() == Blocker.Kind.WINDOW ? "a window" : "a grouping")
                        + (blocker.view() == null ? "" : " in " + blocker.view().name());
        return condition.subject().sql() + " " + lower(condition.test()) + " " + value
                + (condition.isTimeBound() ? " (a time bound)" : "") + stopped;
    }

    static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String list(List<Expr> expressions) {
        return expressions.stream().map(expr -> Term.of(expr).sql()).collect(Collectors.joining(", "));
    }
}
