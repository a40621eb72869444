package dev.costlint.project;

import dev.costlint.jinja.Rendered;
import dev.costlint.source.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a model or snapshot. Ephemeral parents are named in the SQL but not injected.
 *
 * @param sql null where rendering failed, which the problems then explain
 * @param relations each node that {@code ref}, {@code source} or {@code this} gave, by its name. An ephemeral model's
 *     is the name of its CTE
 * @param queries the SQL handed to {@code run_query} or {@code statement}, in order, and then that of pre-hooks
 * @param certainQueries how many of those ran before any unknown decided a branch
 * @param unknowns each unknown value that was printed, or that decided a branch or a loop
 */
public record Compiled(
        @Nullable Rendered sql,
        Map<NodeId, RelationName> relations,
        List<Rendered> queries,
        int certainQueries,
        List<Guess> unknowns,
        List<Problem> problems) {
    /**
     * A place where the render is approximate.
     *
     * @param what completes "depends on ...": "the result of a query", "the environment variable X"
     * @param missingPackage the namespace, where the cause is a package that is not installed
     * @param decidedBranch whether it decided an {@code if}, so that other SQL may run in its place
     */
    public record Guess(Place place, String what, @Nullable String missingPackage, boolean decidedBranch) {}
}
