package dev.costlint.analysis;

import dev.costlint.analysis.declared.Relations;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.memo.Query;
import dev.costlint.project.Compiled;
import dev.costlint.project.KnownColumns;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.Run;
import dev.costlint.project.facade.Project;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A node, analysed.
 *
 * @param usual the run that is repeated: an incremental model's incremental run, any other model's only one
 * @param fullBuild an incremental model's first build, where its SQL is different
 */
public record Model(
        Node node,
        Summary summary,
        AnalysedRun usual,
        @Nullable AnalysedRun fullBuild) {
    /** Renders, plans and analyses a model or snapshot. Summaries are asked only of its parents. */
    public static Model analyse(
            Query query, Project project, Node node, Relations relations, Function<NodeId, Summary> parents) {
        Set<NodeId> isParent = Set.copyOf(node.parents());
        Function<NodeId, Summary> others = id -> isParent.contains(id)
                ? parents.apply(id)
                : declared(id.equals(node.id()) ? node : Objects.requireNonNull(project.node(query, id)), relations);
        KnownColumns columns =
                id -> others.apply(id).relation().table().columns().allNames();
        Compiled full = project.compile(query, node.id(), Run.FULL, columns);
        Compiled incremental =
                node.isIncremental() ? project.compile(query, node.id(), Run.INCREMENTAL, columns) : null;
        if (incremental != null && isSame(full, incremental)) {
            AnalysedRun only = AnalysedRun.of(node, Run.INCREMENTAL, incremental, relations, others);
            return new Model(
                    node, Summaries.of(node, Summaries.relation(node, only.main(), relations), only), only, null);
        }
        AnalysedRun first = AnalysedRun.of(node, Run.FULL, full, relations, others);
        Relation relation = Summaries.relation(node, first.main(), relations);
        if (incremental == null) {
            return new Model(node, Summaries.of(node, relation, first), first, null);
        }
        Summary self = Summary.stored(relation);
        AnalysedRun later = AnalysedRun.of(
                node, Run.INCREMENTAL, incremental, relations, id -> id.equals(node.id()) ? self : others.apply(id));
        return new Model(node, Summaries.of(node, relation, later), later, first);
    }

    /** Returns a model whose analysis broke down. */
    public static Model failed(Node node, Relations relations, Throwable failure) {
        String cause = failure instanceof StackOverflowError
                ? "it is nested too deeply"
                : "costlint failed on it: " + failure.getClass().getSimpleName() + " in " + origin(failure);
        Problem problem = new Problem(
                Problem.Kind.GAP,
                node.place(),
                cause,
                "this is a fault in costlint; please report it with the model",
                List.of());
        AnalysedRun run = AnalysedRun.unplanned(List.of(problem), List.of());
        return new Model(node, Summaries.of(node, relations.of(node, null), run), run, null);
    }

    private static String origin(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.costlint"))
                .findFirst()
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("a library");
    }

    /** Returns the summary of a node from its declaration alone. */
    public static Summary declared(Node node, Relations relations) {
        return Summary.stored(relations.of(node, null));
    }

    private static boolean isSame(Compiled one, Compiled other) {
        return one.sql() != null
                && other.sql() != null
                && one.sql().text().equals(other.sql().text())
                && one.queries().isEmpty()
                && other.queries().isEmpty();
    }

    public List<AnalysedRun> runs() {
        return fullBuild == null ? List.of(usual) : List.of(usual, fullBuild);
    }

    public Coverage coverage() {
        return fullBuild == null ? usual.coverage() : usual.coverage().and(fullBuild.coverage());
    }
}
