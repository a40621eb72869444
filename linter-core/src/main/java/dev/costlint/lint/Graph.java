package dev.costlint.lint;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.Thresholds;
import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Target;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A project's nodes and edges, with each node's summary on demand. */
public final class Graph {
    /** Following every chain of views to its end would take time quadratic in its length. */
    private static final int MOST_READERS = 100;

    private final Target target;
    private final Thresholds thresholds;
    private final Map<NodeId, Node> nodes = new LinkedHashMap<>();
    private final Map<NodeId, List<Node>> readers = new HashMap<>();
    private final Function<NodeId, Summary> summaries;
    private final Function<Node, Model> models;

    Graph(
            Declarations declarations,
            Target target,
            Thresholds thresholds,
            Function<NodeId, Summary> summaries,
            Function<Node, Model> models) {
        this.models = models;
        this.target = target;
        this.thresholds = thresholds;
        this.summaries = summaries;
        for (Node node : declarations.nodes()) {
            if (node.enabled()) {
                nodes.put(node.id(), node);
                node.parents()
                        .forEach(parent -> readers.computeIfAbsent(parent, unused -> new ArrayList<>())
                                .add(node));
            }
        }
    }

    public Target target() {
        return target;
    }

    public Thresholds thresholds() {
        return thresholds;
    }

    /** Returns the enabled nodes, each after its parents. */
    public Collection<Node> nodes() {
        return Collections.unmodifiableCollection(nodes.values());
    }

    public @Nullable Node node(NodeId id) {
        return nodes.get(id);
    }

    public Summary summary(Node node) {
        return summaries.apply(node.id());
    }

    /** Analyses a model again, to find a place in it. A rule calls this only once it has a finding. */
    public Model model(Node node) {
        return models.apply(node);
    }

    /** Returns the nodes that dbt builds after this one because they name it, if only in a comment. */
    public List<Node> children(Node node) {
        return readers.getOrDefault(node.id(), List.of());
    }

    /** Returns the children whose SQL reads the node, or may. */
    public List<Node> readers(Node node) {
        return children(node).stream()
                .filter(child -> !child.hasSql() || use(child, node) != null)
                .toList();
    }

    /** Returns the nodes that run a view's query whenever they are run: its nearest readers, and those of views. */
    public List<Node> readersThroughViews(Node view) {
        Map<NodeId, Node> found = new LinkedHashMap<>();
        Deque<Node> open = new ArrayDeque<>(List.of(view));
        while (!open.isEmpty() && found.size() < MOST_READERS) {
            for (Node reader : readers(open.pop())) {
                if (found.putIfAbsent(reader.id(), reader) == null && !reader.isStored()) {
                    open.add(reader);
                }
            }
        }
        return List.copyOf(found.values());
    }

    public Summary.@Nullable Use use(Node reader, Node read) {
        return summary(reader).uses().get(read.id().toString());
    }

    /** Returns the nodes and all that they are built from. */
    public Set<NodeId> withAncestors(Collection<Node> start) {
        Set<NodeId> found = new HashSet<>();
        Deque<Node> open = new ArrayDeque<>(start);
        while (!open.isEmpty()) {
            Node node = open.pop();
            if (found.add(node.id())) {
                node.parents().stream().map(nodes::get).filter(Objects::nonNull).forEach(open::push);
            }
        }
        return found;
    }
}
