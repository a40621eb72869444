package dev.costlint.project.nodes;

import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import java.util.List;
import java.util.Map;

/**
 * Every node's blueprint. Where a package has several of one name, of which dbt wants at most one enabled, the ids of
 * the later ones end in {@code ~2} and so on.
 *
 * @param byName by the name under which a reference looks for them, the root project's first
 * @param exposed what exposures depend on
 * @param complete whether every file was read, so that a node that is not here does not exist
 */
public record Roster(
        Map<NodeId, Blueprint> byId,
        Map<String, List<NodeId>> byName,
        List<Reference> exposed,
        boolean complete,
        List<Problem> problems) {}
