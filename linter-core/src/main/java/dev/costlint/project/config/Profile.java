package dev.costlint.project.config;

import dev.costlint.project.Problem;
import dev.costlint.project.Target;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The chosen output of a profile, or a made-up one. It holds no credential.
 *
 * @param fields what templates see as {@code target}
 * @param madeUp whether no profile was found, so that any other field is unknown
 * @param exact whether this output exists under this name, so that dbt would see the same
 */
public record Profile(
        Target target, Map<String, @Nullable Object> fields, boolean madeUp, boolean exact, List<Problem> problems) {
    public Warehouse warehouse() {
        return target.warehouse();
    }

    public String type() {
        return String.valueOf(fields.get("type"));
    }

    public @Nullable String database() {
        return fields.get("database") instanceof String name ? name : null;
    }

    public String schema() {
        return String.valueOf(fields.get("schema"));
    }
}
