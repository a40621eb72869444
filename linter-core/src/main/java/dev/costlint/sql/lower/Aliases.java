package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names of a SELECT's items, and when a name elsewhere in it stands for one of them. */
final class Aliases {
    /** An item with more nodes is not copied to where its alias is used, or a chain of aliases could double at each. */
    private static final int MAX_NODES = 1_000;

    /** A select item, and whether it holds an aggregate or a window. */
    record Alias(Expr value, boolean aggregates, boolean windows) {}

    private final Warehouse warehouse;
    private final Scope scope;
    private final Map<String, Alias> byName = new HashMap<>();

    Aliases(Warehouse warehouse, Scope scope) {
        this.warehouse = warehouse;
        this.scope = scope;
    }

    void define(String name, Alias alias) {
        byName.putIfAbsent(name, alias);
    }

    @Nullable
    Alias named(String name) {
        return byName.get(name);
    }

    /** Returns the item that a name stands for, or null where it means a column. */
    @Nullable
    Alias find(String name, Place place, boolean inAggregate, boolean inWindow) {
        Alias alias = byName.get(name);
        if (alias == null || !isVisible(place)) {
            return null;
        }
        if ((alias.aggregates() && (inAggregate || place.compareTo(Place.HAVING) < 0))
                || (alias.windows() && (inAggregate || inWindow || place.compareTo(Place.SELECT) < 0))) {
            return null;
        }
        boolean sameColumn =
                alias.value() instanceof Expr.Column column && column.name().equals(name);
        if (sameColumn || !scope.hasInput(name)) {
            return alias;
        }
        // After a grouping, an input column that shares an aggregate's name is gone.
        boolean hides = alias.aggregates() || warehouse.has(Syntax.ALIASES_FIRST);
        return hides && !inAggregate && place != Place.WHERE && place != Place.SELECT ? alias : null;
    }

    private boolean isVisible(Place place) {
        return switch (place) {
            case FROM -> false;
            case WHERE, SELECT -> warehouse.has(Syntax.LATERAL_ALIASES);
            case GROUP_BY, HAVING, QUALIFY, ORDER_BY -> true;
        };
    }

    /** Returns an item's value for use at a span. A window or an aggregate stays the same object. */
    static Expr at(Expr value, Span span) {
        if (nodesLeft(value, MAX_NODES) < 0) {
            return new Expr.Opaque(List.of(), span);
        } else if (value instanceof Expr.Column column) {
            return new Expr.Column(column.from(), column.name(), span);
        } else if (value instanceof Expr.Literal literal) {
            return new Expr.Literal(literal.type(), literal.value(), span);
        } else if (value instanceof Expr.Call call) {
            if (!call.name().equals("and")) {
                return new Expr.Call(call.name(), call.arguments(), span);
            }
            List<Expr> conjuncts = new ArrayList<>();
            for (Expr conjunct : call.arguments()) {
                conjuncts.add(at(conjunct, span));
            }
            return new Expr.Call("and", conjuncts, span);
        }
        return value;
    }

    private static int nodesLeft(Expr value, int budget) {
        int left = budget - 1;
        for (Expr child : value.children()) {
            if (left < 0) {
                break;
            }
            left = nodesLeft(child, left);
        }
        return left;
    }
}
