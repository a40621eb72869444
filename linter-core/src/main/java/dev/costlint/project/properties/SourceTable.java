package dev.costlint.project.properties;

import dev.costlint.project.config.ConfigEntry;
import dev.costlint.source.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One table of a source.
 *
 * @param overrides the package whose source of this name it only adjusts
 * @param config the source's entries and then the table's
 */
public record SourceTable(
        String source,
        String name,
        Place place,
        @Nullable String overrides,
        Location location,
        List<ConfigEntry> config,
        Documented documented) {
    /** The parts of its relation that are stated. */
    public record Location(
            @Nullable String database,
            @Nullable String schema,
            @Nullable String identifier,
            Map<String, Boolean> quoting) {
        /** Returns this location with its gaps filled from another. */
        public Location over(Location below) {
            Map<String, Boolean> merged = new HashMap<>(below.quoting);
            merged.putAll(quoting);
            return new Location(
                    database != null ? database : below.database,
                    schema != null ? schema : below.schema,
                    identifier != null ? identifier : below.identifier,
                    merged);
        }
    }
}
