package dev.costlint.project.context;

import dev.costlint.memo.Query;
import dev.costlint.project.NodeId;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.relations.Relation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The other nodes of the project, as a template that is being compiled may ask about them. */
public interface Manifest {
    /**
     * What a reference leads to.
     *
     * @param relation null where there is no such node. A disabled node has one
     * @param refusal completes the reference's description, where dbt would surely refuse it
     */
    record Link(
            @Nullable Relation relation,
            @Nullable String eventTime,
            boolean enabled,
            @Nullable String refusal) {
        public @Nullable NodeId enabledNode() {
            return relation == null || !enabled ? null : relation.origin().node();
        }
    }

    Link resolve(Query query, Reference reference);

    @Nullable
    Declared declared(Query query, NodeId id);

    /** Returns the node that has a relation, whatever its letter case. */
    @Nullable
    NodeId owner(Query query, Relation relation);

    List<NodeId> parents(Query query, NodeId id);

    /** Returns the enabled nodes by unique id: the sources, or all others. The caller comes to depend on the list. */
    Map<String, NodeId> enabled(Query query, boolean sources);
}
