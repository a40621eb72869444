package dev.costlint.sql;

import static java.util.stream.Collectors.joining;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes a plan on one line, from its inputs upwards, for tests to compare. */
final class Outline {
    private Outline() {}

    static String of(Plan plan) {
        if (plan instanceof Plan.Scan scan) {
            return scan.table().id() + (scan.sampled() ? " sampled" : "");
        } else if (plan instanceof Plan.CteRead read) {
            return "cte " + read.cte().name() + "{" + of(read.input()) + "}";
        } else if (plan instanceof Plan.Recursion recursion) {
            return "recursion " + recursion.name();
        } else if (plan instanceof Plan.From from) {
            return from(from);
        } else if (plan instanceof Plan.Unary unary) {
            return of(unary.input()) + " > " + step(unary);
        } else if (plan instanceof Plan.Join join) {
            Expr on = join.condition();
            return "(" + of(join.left()) + " " + join.kind() + " " + of(join.right())
                    + (on == null ? "" : " on " + of(on)) + ")";
        } else if (plan instanceof Plan.Union union) {
            return union.kind() + (union.byName() ? " by name" : "") + inputs(union);
        } else if (plan instanceof Plan.Unnest unnest) {
            return unnest.function() + "(" + list(unnest.arguments()) + ")";
        } else if (plan instanceof Plan.Values values) {
            return values.rows().stream().map(row -> "(" + list(row) + ")").collect(joining("", "values", ""));
        }
        return "opaque" + inputs(plan);
    }

    private static String from(Plan.From from) {
        if (from.input() instanceof Plan.Scan scan && scan.table().id().equals(from.name())) {
            return of(scan);
        }
        return (from.lateral() ? "lateral " : "") + from.name() + "[" + of(from.input()) + "]";
    }

    private static String inputs(Plan plan) {
        return plan.inputs().stream().map(Outline::of).collect(joining("; ", "{", "}"));
    }

    private static String step(Plan.Unary plan) {
        if (plan instanceof Plan.Filter filter) {
            return lower(filter.clause()) + " " + of(filter.condition());
        } else if (plan instanceof Plan.Aggregate aggregate) {
            return (aggregate.sets() ? "sets(" : "group(") + list(aggregate.keys()) + ")";
        } else if (plan instanceof Plan.Window window) {
            return "windows " + window.calls().size();
        } else if (plan instanceof Plan.Sort sort) {
            return "sort " + order(sort.keys());
        } else if (plan instanceof Plan.Limit limit) {
            return "limit " + limit.rows();
        } else if (plan instanceof Plan.Project project) {
            return Stream.concat(
                            project.items().stream().map(Outline::item),
                            project.stars().stream().map(Outline::star))
                    .collect(joining(", "));
        }
        return "distinct";
    }

    private static String item(Plan.Project.Item item) {
        boolean same =
                item.value() instanceof Expr.Column column && column.name().equals(item.name());
        return of(item.value()) + (same ? "" : " as " + item.name());
    }

    private static String star(Plan.Project.Star star) {
        return star.from().name() + ".*" + (star.except().isEmpty() ? "" : "-" + new TreeSet<>(star.except()));
    }

    static String of(Expr expr) {
        if (expr instanceof Expr.Column column) {
            String from = column.from().stream().map(Plan.From::name).collect(joining("|"));
            return (column.from().isEmpty() ? "" : from + ".") + column.name();
        } else if (expr instanceof Expr.Literal literal) {
            return literal.type() == Expr.Literal.Type.STRING ? "'" + literal.value() + "'" : literal.value();
        } else if (expr instanceof Expr.Word word) {
            return "#" + word.text();
        } else if (expr instanceof Expr.Call call) {
            return call.name() + "(" + list(call.arguments()) + ")";
        } else if (expr instanceof Expr.Aggregated call) {
            return call.name() + "<" + (call.distinct() ? "distinct " : "") + list(call.arguments()) + ">";
        } else if (expr instanceof Expr.Over over) {
            return over.function() + "(" + list(over.arguments()) + ") over(" + list(over.partitionBy()) + "; "
                    + order(over.orderBy()) + (over.slidingFrame() ? "; sliding)" : ")");
        } else if (expr instanceof Expr.Subquery query) {
            return lower(query.kind()) + "(" + list(query.children()) + "){" + of(query.plan()) + "}";
        } else if (expr instanceof Expr.Unknown) {
            return "?";
        }
        return "opaque(" + list(expr.children()) + ")";
    }

    private static String order(List<Expr.Order> keys) {
        return keys.stream()
                .map(key -> of(key.key()) + (key.descending() ? " desc" : ""))
                .collect(joining(", "));
    }

    private static String list(List<Expr> exprs) {
        return exprs.stream().map(Outline::of).collect(joining(", "));
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
