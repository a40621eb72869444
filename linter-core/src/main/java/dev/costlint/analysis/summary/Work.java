package dev.costlint.analysis.summary;

import dev.costlint.project.NodeId;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a model does, as far as the rules that look at the graph ask.
 *
 * @param heavy its costliest step over a large input with no time bound
 * @param multiplier the largest known factor by which it multiplies a large input's rows
 * @param copies the stored relation whose rows it only renames and casts
 * @param blockedBy the upstream views that keep its filters from pruning
 */
public record Work(
        @Nullable Step heavy, long multiplier, @Nullable NodeId copies, Set<NodeId> blockedBy) {
    public static final Work NONE = new Work(null, 1, null, Set.of());

    /**
     * A step of a query.
     *
     * @param verb what it does to its input: "groups"
     */
    public record Step(String verb, String input, Size size) {}
}
