package dev.costlint.project.passes;

import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.context.Manifest;
import dev.costlint.project.nodes.Blueprint;
import dev.costlint.project.nodes.Body;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resolves each node's references, orders the nodes, and cuts the edges that close cycles. */
final class GraphBuilder {
    private static final int NAMES_IN_A_CYCLE = 6;

    /** A node on the path of the walk, and the parents that it has got so far. */
    private record Visit(Declared node, Iterator<Declared.Mention> mentions, Set<NodeId> parents) {}

    private final Function<Reference, Manifest.Link> resolver;
    private final Function<NodeId, Declared> withPlaces;
    private final Map<NodeId, Declared> declared = new LinkedHashMap<>();
    private final Set<NodeId> exposed = new HashSet<>();
    private final Map<NodeId, Node> nodes = new LinkedHashMap<>();
    private final List<Visit> path = new ArrayList<>();
    private final Map<NodeId, Integer> depths = new HashMap<>();
    private final Set<Problem> problems;

    /** It adds the problems of the graph to those that it is given. */
    GraphBuilder(
            List<Declared> all,
            Function<Reference, Manifest.Link> resolver,
            Function<NodeId, Declared> withPlaces,
            Set<Problem> problems) {
        this.withPlaces = withPlaces;
        this.resolver = resolver;
        this.problems = problems;
        all.forEach(node -> declared.put(node.id(), node));
    }

    /** Returns the nodes, each after its parents. */
    Map<NodeId, Node> build(List<Reference> exposures, boolean namesMustDiffer) {
        for (Reference reference : exposures) {
            NodeId id = enabledTarget(reference);
            if (id != null) {
                exposed.add(id);
            }
        }
        Map<List<String>, Declared> enabledByName = new HashMap<>();
        for (Declared node : declared.values()) {
            if (node.config().enabled()) {
                Blueprint blueprint = node.blueprint();
                Declared first = enabledByName.putIfAbsent(
                        List.of(node.id().packageName(), blueprint.lookupName(), blueprint.label()), node);
                if (first != null && namesMustDiffer) {
                    reportNamesake(first, node);
                }
                problems.addAll(node.namingProblems());
            }
            if (!nodes.containsKey(node.id())) {
                walkFrom(node);
            }
        }
        return nodes;
    }

    private @Nullable NodeId enabledTarget(Reference reference) {
        return resolver.apply(reference).enabledNode();
    }

    /** A walk with its own stack, since a chain of models can be far longer than the thread's. */
    private void walkFrom(Declared start) {
        enter(start);
        while (!path.isEmpty()) {
            Visit visit = path.get(path.size() - 1);
            if (!visit.mentions().hasNext()) {
                leave(visit);
                continue;
            }
            Declared.Mention mention = visit.mentions().next();
            NodeId parent = enabledTarget(mention.reference());
            Integer depth = depths.get(parent);
            if (depth != null) {
                reportCycle(mention, depth);
            } else if (parent != null && visit.parents().add(parent) && !nodes.containsKey(parent)) {
                enter(Objects.requireNonNull(declared.get(parent)));
            }
        }
    }

    private void enter(Declared node) {
        depths.put(node.id(), path.size());
        path.add(new Visit(node, node.mentions().iterator(), new LinkedHashSet<>()));
    }

    private void leave(Visit visit) {
        Declared node = visit.node();
        path.remove(path.size() - 1);
        depths.remove(node.id());
        nodes.put(node.id(), joined(node, exposed.contains(node.id()), visit.parents()));
    }

    static Node joined(Declared node, boolean isExposed, Set<NodeId> parents) {
        Blueprint blueprint = node.blueprint();
        return new Node(
                node.id(),
                blueprint.label(),
                blueprint.place(),
                node.config().enabled(),
                blueprint.body() instanceof Body.Sql,
                blueprint.installed(),
                node.isMaterializedAs("ephemeral") ? null : node.relation().name(),
                node.config().settings(),
                isExposed ? Descriptions.published(node.described()) : node.described(),
                List.copyOf(parents));
    }

    private void reportCycle(Declared.Mention mention, int depth) {
        List<Visit> cycle = path.subList(depth, path.size());
        Declared last = cycle.get(cycle.size() - 1).node();
        if (cycle.size() == 1 && isInHook(mention, last)) {
            return;
        }
        StringJoiner names = new StringJoiner(" -> ").add(last.blueprint().label());
        List<Visit> shown = cycle.subList(0, Math.min(cycle.size(), NAMES_IN_A_CYCLE));
        shown.forEach(visit -> names.add(visit.node().blueprint().label()));
        if (shown.size() < cycle.size()) {
            names.add("...").add(last.blueprint().label());
        }
        boolean certain = mention.certain()
                && shown.stream().allMatch(visit -> visit.node().isSurelyEnabled());
        Place place = withPlaces.apply(last.id()).mentions().stream()
                .filter(placed -> placed.reference().equals(mention.reference()))
                .findFirst()
                .orElseThrow()
                .place();
        problems.add(new Problem(
                certain ? Problem.Kind.INVALID : Problem.Kind.GAP,
                place,
                "this ref closes a cycle: " + names,
                cycle.size() == 1 ? "use `this` for the model's own table" : "remove one of these refs"));
    }

    /** A hook of a whole folder often names one of the folder's own models. */
    private static boolean isInHook(Declared.Mention mention, Declared node) {
        return !mention.place().path().equals(node.blueprint().place().path());
    }

    private void reportNamesake(Declared first, Declared second) {
        boolean certain = first.isSurelyEnabled() && second.isSurelyEnabled();
        problems.add(new Problem(
                certain ? Problem.Kind.INVALID : Problem.Kind.GAP,
                second.blueprint().place(),
                "the name `" + second.blueprint().label() + "` is already taken, in "
                        + first.blueprint().projectPath(),
                "rename or disable one of the two",
                List.of(first.blueprint().place())));
    }
}
