package dev.costlint.project.config;

import dev.costlint.jinja.value.Unknown;
import dev.costlint.project.Problem;
import dev.costlint.project.Target;
import dev.costlint.project.values.LazyMapping;
import dev.costlint.project.values.PlainValues;
import dev.costlint.source.Placeholder;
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

    /** Returns {@code target}. The callback runs when a template reads it and dbt might see something else. */
    public Object toValue(Runnable onAssumption) {
        return new LazyMapping(fields::keySet, field -> {
            if (!exact) {
                onAssumption.run();
            }
            String what = "target." + field;
            if (fields.containsKey(field)) {
                return PlainValues.toValue(fields.get(field), what);
            }
            return madeUp && ProfileChoice.isShown(field) ? Unknown.of(Placeholder.UNKNOWN, what) : null;
        });
    }

    public String schema() {
        return String.valueOf(fields.get("schema"));
    }
}
