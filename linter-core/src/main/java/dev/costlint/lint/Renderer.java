package dev.costlint.lint;

import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.memo.Step;
import dev.costlint.project.Compiled;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.Run;
import dev.costlint.project.facade.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives models' SQL as dbt would compile it, with ephemeral parents injected. */
public record Renderer(Linter linter, Run run) {
    /**
     * A model's SQL.
     *
     * @param sql null where it could not be rendered, which the problems explain
     * @param approximate whether an unknown value was used
     */
    public record Result(Node node, @Nullable String sql, boolean approximate, Map<Location, Problem> problems) {}

    public List<Result> render(Snapshot snapshot, Selection selection) {
        Project project = linter.project();
        Step<NodeId, Compiled> compiled = new Step<>("compiled", this::compile);
        return snapshot.run(query -> {
            List<Node> nodes = selection.nodes(project.declarations(query));
            query.getAll(compiled, nodes.stream().map(Node::id).toList());
            return nodes.stream().map(node -> result(query, node, compiled)).toList();
        });
    }

    private Compiled compile(Query query, NodeId id) {
        boolean isIncremental =
                Objects.requireNonNull(linter.project().node(query, id)).isIncremental();
        return linter.project().compile(query, id, isIncremental ? run : Run.FULL, linter.columns(query));
    }

    private Result result(Query query, Node node, Step<NodeId, Compiled> compiled) {
        Map<String, Compiled> parts = new LinkedHashMap<>();
        addEphemerals(query, node, compiled, parts);
        parts.put("", query.get(compiled, node.id()));
        Map<Location, Problem> problems = new LinkedHashMap<>();
        parts.values()
                .forEach(part ->
                        part.problems().forEach(problem -> problems.put(Location.of(query, problem.place()), problem)));
        if (parts.values().stream().anyMatch(part -> part.sql() == null)) {
            return new Result(node, null, true, problems);
        }
        List<Map.Entry<String, String>> texts = parts.entrySet().stream()
                .map(part -> Map.entry(
                        part.getKey(),
                        Objects.requireNonNull(part.getValue().sql()).text()))
                .toList();
        String sql = Project.withEphemerals(texts.get(texts.size() - 1).getValue(), texts.subList(0, texts.size() - 1));
        return new Result(
                node,
                sql,
                parts.values().stream().anyMatch(part -> !part.unknowns().isEmpty()),
                problems);
    }

    private void addEphemerals(Query query, Node node, Step<NodeId, Compiled> compiled, Map<String, Compiled> parts) {
        query.get(compiled, node.id()).relations().forEach((id, name) -> {
            Node parent = linter.project().node(query, id);
            if (parent != null
                    && parent.isEphemeral()
                    && node.parents().contains(id)
                    && !parts.containsKey(name.printed())) {
                addEphemerals(query, parent, compiled, parts);
                parts.put(name.printed(), query.get(compiled, id));
            }
        });
    }
}
