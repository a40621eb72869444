package dev.costlint.analysis.summary;

import dev.costlint.plan.Span;
import dev.costlint.project.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a filter from going further down.
 *
 * @param span where, in the statement at hand; null where it is upstream
 * @param view the upstream view that has it
 */
public record Blocker(
        Kind kind, @Nullable Span span, @Nullable NodeId view) {
    public enum Kind {
        WINDOW,
        AGGREGATE
    }
}
