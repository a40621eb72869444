package dev.costlint.analysis.summary;

import dev.costlint.plan.Table;
import dev.costlint.project.NodeId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What readers need to know of a node's rows, or of a table that is named directly.
 *
 * @param node null for a table that is no node
 * @param columnFacts by name; see {@link #column}
 * @param bytes its measured size
 * @param requiresFilter whether the warehouse refuses a read with no filter on its partition key
 * @param accumulates whether rows are added to it, as to a source or an incremental model, rather than rebuilt
 */
public record Relation(
        Table table,
        @Nullable NodeId node,
        Size size,
        @Nullable Long bytes,
        List<Key> keys,
        Map<String, ColumnFacts> columnFacts,
        List<LayoutKey> layout,
        boolean requiresFilter,
        boolean accumulates) {
    public String id() {
        return table.id();
    }

    public String label() {
        return table.label();
    }

    public ColumnFacts column(String name) {
        ColumnFacts known = columnFacts.get(name);
        return known != null ? known : ColumnFacts.ofName(id(), name);
    }

    /** Returns the key that orders it in time, preferring a physical one. */
    public @Nullable LayoutKey timeKey() {
        return layout.stream().filter(LayoutKey::time).findFirst().orElse(null);
    }
}
