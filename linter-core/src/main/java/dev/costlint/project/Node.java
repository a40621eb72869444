package dev.costlint.project;

import dev.costlint.source.Place;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A model, seed, snapshot or source, as dbt's parse pass declares it.
 *
 * @param label its name in a message: {@code orders}, {@code orders.v2}, or a source's table name
 * @param place the start of its file, or its entry in a file that it shares
 * @param hasSql false for a source, a seed or a Python model
 * @param installed whether it belongs to an installed package
 * @param relation null for an ephemeral model
 * @param config the merged config, without defaults, under canonical keys. {@code meta} includes the top-level one
 * @param parents its refs and sources that resolve to an enabled node, those of hooks included, each once
 */
public record Node(
        NodeId id,
        String label,
        Place place,
        boolean enabled,
        boolean hasSql,
        boolean installed,
        @Nullable RelationName relation,
        Map<String, Setting> config,
        Described described,
        List<NodeId> parents) {
    public @Nullable Object value(String key) {
        Setting setting = config.get(key);
        return setting == null ? null : setting.value();
    }

    /** Returns dbt's materialization, or {@code source}. */
    public String materialized() {
        if (id.kind() != NodeId.Kind.MODEL) {
            return id.kind().name().toLowerCase(Locale.ROOT);
        }
        return value("materialized") instanceof String name ? name : "view";
    }

    public boolean isIncremental() {
        return materialized().equals("incremental");
    }

    public boolean isEphemeral() {
        return materialized().equals("ephemeral");
    }

    /** Returns whether its rows are kept, and not computed again by each reader. */
    public boolean isStored() {
        return !isEphemeral() && !materialized().equals("view");
    }
}
