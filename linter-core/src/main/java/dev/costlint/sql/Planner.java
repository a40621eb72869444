package dev.costlint.sql;

import dev.costlint.plan.Catalog;
import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns rendered SQL into a plan. */
public final class Planner {
    private Planner() {}

    /** Plans the last query of a text. It never throws: what cannot be read is a gap. */
    public static Planned plan(String sql, Warehouse warehouse, Catalog catalog) {
        Planned.Gap gap = new Planned.Gap(new Span(0, sql.length()), "SQL is not read yet");
        return new Planned(null, Columns.UNKNOWN, List.of(), 0, 0, List.of(gap), List.of());
    }

    /** Reads one expression, whose columns belong to no FROM item. Returns null where the text is not one. */
    public static @Nullable Expr expression(String sql, Warehouse warehouse) {
        return null;
    }
}
