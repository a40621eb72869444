package dev.costlint.analysis.term;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Ways through plans and expressions. */
public final class Walks {
    private Walks() {}

    /** Returns each node of a plan once, those of its subqueries too, inputs before their readers. */
    public static List<Plan> nodes(Plan root) {
        List<Plan> nodes = new ArrayList<>();
        collect(root, Collections.newSetFromMap(new IdentityHashMap<>()), nodes);
        return nodes;
    }

    private static void collect(Plan plan, Set<Plan> seen, List<Plan> nodes) {
        if (seen.add(plan)) {
            for (Plan input : plan.inputs()) {
                collect(input, seen, nodes);
            }
            for (Expr.Subquery subquery : subqueries(plan)) {
                collect(subquery.plan(), seen, nodes);
            }
            nodes.add(plan);
        }
    }

    /** Returns the subqueries in a node's own expressions. */
    public static List<Expr.Subquery> subqueries(Plan plan) {
        List<Expr.Subquery> found = new ArrayList<>(0);
        // A window's calls and a grouping's keys are met again in the select list above them.
        if (!(plan instanceof Plan.Window || plan instanceof Plan.Aggregate)) {
            for (Expr expr : plan.expressions()) {
                find(expr, Expr.Subquery.class, found);
            }
        }
        return found;
    }

    /** Adds the expressions of one type that are in an expression, outside the plans of its subqueries. */
    public static <T extends Expr> void find(Expr expr, Class<T> type, List<T> found) {
        if (type.isInstance(expr)) {
            found.add(type.cast(expr));
        }
        List<Expr> children = expr.children();
        for (int at = 0; at < children.size(); at++) {
            find(children.get(at), type, found);
        }
    }

    public static boolean any(Expr expr, Predicate<Expr> test) {
        if (test.test(expr)) {
            return true;
        }
        for (Expr child : expr.children()) {
            if (any(child, test)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the parts of a condition that must all hold. */
    public static List<Expr> conjuncts(@Nullable Expr condition) {
        if (condition == null) {
            return List.of();
        }
        if (condition instanceof Expr.Call call && call.name().equals("and")) {
            List<Expr> parts = new ArrayList<>();
            for (Expr argument : call.arguments()) {
                parts.addAll(conjuncts(argument));
            }
            return parts;
        }
        return List.of(condition);
    }

    /** Returns the FROM items of the SELECT that a node is part of, as far as they lie below the node. */
    public static List<Plan.From> items(Plan plan) {
        List<Plan.From> items = new ArrayList<>();
        collectItems(plan, items);
        return items;
    }

    private static void collectItems(Plan plan, List<Plan.From> items) {
        if (plan instanceof Plan.From from) {
            items.add(from);
        } else {
            for (Plan input : plan.inputs()) {
                collectItems(input, items);
            }
        }
    }
}
