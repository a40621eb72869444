package dev.costlint.project.nodes;

import dev.costlint.project.NodeId;
import dev.costlint.project.config.ConfigEntry;
import dev.costlint.project.config.MergedConfig;
import dev.costlint.project.properties.Documented;
import dev.costlint.project.properties.Patch;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a node before its template runs.
 *
 * @param name without a version, as {@code ref} takes it
 * @param relativePath of its file, from the folder in which it was found
 * @param projectPath of its file, from its package's root
 * @param config from its package's {@code dbt_project.yml} and from properties, which {@code config()} beats
 * @param overrides the root project's config for a node of a package, which beats all else
 */
public record Blueprint(
        NodeId id,
        String name,
        Patch.@Nullable Version version,
        Place place,
        String relativePath,
        String projectPath,
        List<String> fqn,
        boolean installed,
        Body body,
        List<ConfigEntry> config,
        List<ConfigEntry> overrides,
        Documented documented) {
    public String label() {
        return version == null ? name : name + ".v" + version.value();
    }

    /** Returns the name under which a {@link Reference} looks for it. */
    public String lookupName() {
        return body instanceof Body.Source source ? Reference.sourceName(source.source(), name) : name;
    }

    public MergedConfig merge(List<ConfigEntry> calls) {
        List<ConfigEntry> entries = new ArrayList<>(config);
        entries.addAll(calls);
        entries.addAll(overrides);
        return MergedConfig.of(entries);
    }
}
