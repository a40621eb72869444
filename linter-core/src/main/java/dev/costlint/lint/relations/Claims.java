package dev.costlint.lint.relations;

import dev.costlint.memo.Query;
import dev.costlint.project.Footprint;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.StoredName;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The relations that a project's nodes build, pointer views included. */
public final class Claims {
    private final Warehouse warehouse;
    private final Function<Node, Footprint> footprints;
    private final Map<StoredName, List<Node>> builders = new LinkedHashMap<>();

    public Claims(Query query, Project project) {
        this.warehouse = project.target(query).warehouse();
        this.footprints = node -> project.footprint(query, node.id());
        for (Node node : project.declarations(query).nodes()) {
            if (node.enabled() && builds(node)) {
                add(node.relation(), node);
                if (isVersioned(node)) {
                    add(footprints.apply(node).pointer(), node);
                }
            }
        }
    }

    private void add(@Nullable RelationName relation, Node node) {
        if (relation != null) {
            List<Node> nodes = builders.computeIfAbsent(stored(relation), unused -> new ArrayList<>(1));
            if (nodes.isEmpty() || !nodes.get(nodes.size() - 1).id().equals(node.id())) {
                nodes.add(node);
            }
        }
    }

    /** Returns whether it has a relation of its own wherever it is enabled. */
    static boolean builds(Node node) {
        return node.relation() != null && node.id().kind() != NodeId.Kind.SOURCE;
    }

    static boolean isVersioned(Node node) {
        return !unversioned(node).equals(node.label());
    }

    static String unversioned(Node node) {
        int version = node.label().indexOf(".v");
        return version < 0 ? node.label() : node.label().substring(0, version);
    }

    /** Returns whether no part of a name is an unknown value. */
    public static boolean isKnown(RelationName relation) {
        return Placeholder.in(relation.printed()) == null;
    }

    public StoredName stored(RelationName relation) {
        return new StoredName(
                relation.database() == null ? null : stored(relation.database(), relation),
                relation.schema() == null ? null : stored(relation.schema(), relation),
                stored(relation.identifier(), relation));
    }

    private String stored(String part, RelationName relation) {
        char quote = warehouse.naming().quote();
        return warehouse.inventory().stored(part, relation.printed().contains(quote + part + quote));
    }

    /** Returns whether a real run gives a node the relation that it has here. */
    public boolean isSurelyNamed(Node node) {
        return node.relation() != null
                && isKnown(node.relation())
                && footprints.apply(node).sure();
    }

    public boolean isSurelyEnabled(Node node) {
        return node.enabled() && !footprints.apply(node).conditional();
    }

    public boolean has(RelationName relation) {
        return builders.containsKey(stored(relation));
    }

    public Map<StoredName, List<Node>> builders() {
        return Collections.unmodifiableMap(builders);
    }
}
