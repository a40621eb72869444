package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The CTEs of one WITH that are defined so far. */
final class CteScope {
    /** A definition, which has no CTE yet while its own body reads it. */
    private record Definition(@Nullable Cte cte, Columns columns) {}

    private final @Nullable CteScope parent;
    private final Map<String, Definition> definitions = new HashMap<>();
    private final Set<String> passedOn = new HashSet<>();
    private boolean hidesDefinitions;

    CteScope(@Nullable CteScope parent) {
        this.parent = parent;
    }

    void define(Cte cte, Columns columns) {
        definitions.put(cte.name(), new Definition(cte, columns));
    }

    /** Notes a placeholder among the definitions, so that any plain name may be one of them. */
    void defineUnknown() {
        hidesDefinitions = true;
    }

    /**
     * Lets the later branches of a CTE's union read it. Snowflake needs no RECURSIVE for that, so without the word a
     * name is taken for the CTE itself unless it already means something else.
     */
    void allowRecursion(String name, Columns columns, boolean declared) {
        if (declared || (!passedOn.contains(name) && !isDefined(name))) {
            definitions.put(name, new Definition(null, columns));
        }
    }

    private boolean isDefined(String name) {
        return definitions.containsKey(name) || (parent != null && parent.isDefined(name));
    }

    /** Returns a read of the CTE with a name, or null where the name is a table's. */
    @Nullable
    Relation read(String name, Span span) {
        Definition definition = definitions.get(name);
        if (definition != null) {
            Cte cte = definition.cte();
            Plan read = cte == null ? new Plan.Recursion(name, span) : new Plan.CteRead(cte, span);
            return new Relation(read, definition.columns());
        }
        passedOn.add(name);
        Relation outer = parent == null ? null : parent.read(name, span);
        return outer == null && hidesDefinitions && Placeholder.in(name) == null
                ? Relation.opaque(List.of(), span)
                : outer;
    }
}
