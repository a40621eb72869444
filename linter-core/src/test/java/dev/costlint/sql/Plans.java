package dev.costlint.sql;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Table;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plans SQL for tests. Only the tables {@code k} and {@code m} have known columns, and {@code PH} is a placeholder. */
final class Plans {
    private static final Map<String, Columns> KNOWN = Map.of(
            "k", new Columns(List.of("id", "a", "b"), true),
            "m", new Columns(List.of("id", "c"), true));

    private Plans() {}

    static Warehouse warehouse(String adapter) {
        return adapter.equals("any") ? Warehouses.ANY : requireNonNull(Warehouses.named(adapter));
    }

    static String withPlaceholders(String sql) {
        return sql.replace("PH", Placeholder.UNKNOWN.word());
    }

    static Planned planned(String sql, Warehouse warehouse) {
        return Planner.plan(withPlaceholders(sql), warehouse, name -> {
            String id = String.join(".", name);
            return new Table(id, id, KNOWN.getOrDefault(id, Columns.UNKNOWN));
        });
    }

    static Planned planned(String sql) {
        return planned(sql, warehouse("snowflake"));
    }

    /** Returns the plan of SQL that must have no gap. */
    static Plan plan(String sql) {
        Planned planned = planned(sql);
        assertThat(planned.gaps()).isEmpty();
        return requireNonNull(planned.plan());
    }

    /** Returns each node and expression of a type once, parents first. */
    static <T> List<T> all(Class<T> type, Plan plan) {
        List<Object> found = new ArrayList<>();
        collect(plan, Collections.newSetFromMap(new IdentityHashMap<>()), found);
        return found.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private static void collect(Object node, Set<Object> seen, List<Object> found) {
        if (!seen.add(node)) {
            return;
        }
        found.add(node);
        List<Object> children = new ArrayList<>();
        if (node instanceof Plan plan) {
            children.addAll(plan.inputs());
            children.addAll(plan.expressions());
        } else if (node instanceof Expr expr) {
            children.addAll(expr.children());
            if (expr instanceof Expr.Subquery query) {
                children.add(query.plan());
            }
        }
        children.forEach(child -> collect(child, seen, found));
    }
}
