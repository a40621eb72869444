package dev.costlint.project.passes;

import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.context.Manifest;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.nodes.Rosters;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Joins one node to its parents without declaring the rest of the project, so that an edited model can be checked
 * before the whole graph is built again. Only a node on a cycle needs that graph, which says where the cycle is cut.
 */
final class Ancestry {
    /** Past this many ancestors the whole graph is used, since a search from each node of a chain is quadratic. */
    private static final int MOST_ANCESTORS = 1_000;

    private final Manifest manifest;
    private final Rosters rosters;
    private final Step<NodeId, List<NodeId>> parents = new Step<>("parents", this::findParents);
    private final Step<NodeId, Boolean> acyclic = new Step<>("acyclic", this::isOnNoCycle);
    private final Step<String, Set<NodeId>> exposed = new Step<>("exposed", (query, unused) -> findExposed(query));

    Ancestry(Manifest manifest, Rosters rosters) {
        this.manifest = manifest;
        this.rosters = rosters;
    }

    /** Returns the node as the whole graph has it, or null where only that can tell. */
    @Nullable
    Node node(Query query, NodeId id) {
        Declared node = manifest.declared(query, id);
        if (node == null || !query.get(acyclic, id)) {
            return null;
        }
        return GraphBuilder.joined(
                node, query.get(exposed, "").contains(id), new LinkedHashSet<>(query.get(parents, id)));
    }

    /** A node that names itself is on a cycle that is always cut there. */
    private List<NodeId> findParents(Query query, NodeId id) {
        Declared node = manifest.declared(query, id);
        Set<NodeId> found = new LinkedHashSet<>();
        if (node != null) {
            node.mentions().forEach(mention -> addTarget(query, mention.reference(), found));
        }
        found.remove(id);
        return List.copyOf(found);
    }

    private boolean isOnNoCycle(Query query, NodeId id) {
        Set<NodeId> seen = new HashSet<>();
        Deque<NodeId> open = new ArrayDeque<>(query.get(parents, id));
        while (!open.isEmpty()) {
            NodeId ancestor = open.pop();
            if (ancestor.equals(id) || seen.size() > MOST_ANCESTORS) {
                return false;
            }
            if (seen.add(ancestor)) {
                open.addAll(query.get(parents, ancestor));
            }
        }
        return true;
    }

    private Set<NodeId> findExposed(Query query) {
        Set<NodeId> found = new HashSet<>();
        rosters.roster(query).exposed().forEach(reference -> addTarget(query, reference, found));
        return found;
    }

    private void addTarget(Query query, Reference reference, Set<NodeId> found) {
        NodeId target = manifest.resolve(query, reference).enabledNode();
        if (target != null) {
            found.add(target);
        }
    }
}
