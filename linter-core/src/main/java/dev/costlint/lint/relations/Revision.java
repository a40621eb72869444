package dev.costlint.lint.relations;

import dev.costlint.memo.Query;
import dev.costlint.project.Footprint;
import dev.costlint.project.KnownColumns;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.facade.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A project at one revision.
 *
 * @param columns a node's columns, or null where they are not all known
 */
public record Revision(Query query, Project project, KnownColumns columns) {
    List<Node> nodes() {
        return project.declarations(query).nodes();
    }

    @Nullable
    Node node(NodeId id) {
        return project.node(query, id);
    }

    Footprint footprint(Node node) {
        return project.footprint(query, node.id());
    }

    /** Returns whether a run builds the node, if only with other vars or another target. */
    boolean mayRun(Node node) {
        return node.enabled() || footprint(node).conditional();
    }
}
