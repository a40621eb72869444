package dev.costlint.project;

import java.util.Locale;

/**
 * Names a node.
 *
 * @param name as in dbt's unique id: {@code orders}, {@code orders.v2}, or for a source {@code shop.orders}
 */
public record NodeId(Kind kind, String packageName, String name) {
    public enum Kind {
        MODEL,
        SEED,
        SNAPSHOT,
        SOURCE
    }

    /** Returns dbt's unique id. */
    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + "." + packageName + "." + name;
    }
}
