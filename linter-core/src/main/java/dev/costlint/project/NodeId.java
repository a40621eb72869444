package dev.costlint.project;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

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

    /** Written out, since it is the key of most steps and a record's own is slow until it is fully compiled. */
    @Override
    public int hashCode() {
        return name.hashCode() * 31 + packageName.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeId id
                && kind == id.kind
                && name.equals(id.name)
                && packageName.equals(id.packageName);
    }
}
