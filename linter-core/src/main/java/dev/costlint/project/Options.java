package dev.costlint.project;

import dev.costlint.warehouse.Warehouse;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose, and the machine's state, in place of dbt's flags and environment.
 *
 * @param vars YAML, as for {@code --vars}
 * @param home the user's home folder, for {@code ~/.dbt}
 * @param now the time of the run, for {@code render}, which also chooses the target as dbt does. With null the
 *     production run is judged, and the clock and the run's id are symbolic
 */
public record Options(
        @Nullable Warehouse warehouse,
        @Nullable String target,
        @Nullable String vars,
        @Nullable String profilesDir,
        Map<String, String> environment,
        @Nullable String home,
        @Nullable Instant now) {
    public static final Options NONE = new Options(null, null, null, null, Map.of(), null, null);
}
