package dev.costlint.project.properties;

import dev.costlint.project.NodeId;
import dev.costlint.project.config.ConfigEntry;
import dev.costlint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A properties entry for a model, one version of a model, a seed or a snapshot.
 *
 * @param relation for a snapshot defined in YAML, the expression that it selects from
 */
public record Patch(
        NodeId.Kind kind,
        String name,
        Place place,
        List<ConfigEntry> config,
        Documented documented,
        @Nullable Version version,
        @Nullable String relation) {
    /**
     * One version of a model.
     *
     * @param value as written: a number or a string
     * @param definedIn the name of its file, where that is not the usual one
     */
    public record Version(
            Object value, Object latest, @Nullable String definedIn) {
        public boolean isLatest() {
            return value.toString().equals(latest.toString());
        }
    }
}
