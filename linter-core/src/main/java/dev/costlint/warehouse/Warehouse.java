package dev.costlint.warehouse;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A warehouse and its dbt adapter.
 *
 * @param adapter the adapter's type, as in a profile
 * @param title its name in a sentence
 * @param parentAdapter the adapter whose macros it inherits
 * @param ownConfigs config keys that no other adapter has, which give it away where there is no profile
 */
public record Warehouse(
        String adapter,
        String title,
        @Nullable String parentAdapter,
        Naming naming,
        Set<Syntax> syntax,
        Set<String> ownConfigs,
        Costs costs,
        Inventory inventory,
        DateRanges dateRanges) {
    public boolean has(Syntax feature) {
        return syntax.contains(feature);
    }

    /** Returns false for the stand-in that is used where the adapter cannot be told. */
    public boolean isKnown() {
        return !equals(Warehouses.ANY);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Warehouse warehouse && adapter.equals(warehouse.adapter);
    }

    @Override
    public int hashCode() {
        return adapter.hashCode();
    }
}
