package dev.costlint.sql;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of planning a text.
 *
 * @param plan null where no query could be read
 * @param columns what the query gives
 * @param creates for CREATE TABLE AS or CREATE VIEW AS, the parts of the name that the plan fills; otherwise empty
 * @param tokens how many tokens the text has
 * @param opaqueTokens how many of them are in opaque nodes, which is all where there is no plan
 * @param gaps what was not understood, in order
 * @param comments the SQL comments, in order
 */
public record Planned(
        @Nullable Plan plan,
        Columns columns,
        List<String> creates,
        int tokens,
        int opaqueTokens,
        List<Gap> gaps,
        List<Span> comments) {
    /** A stretch that was not understood, and the cause in words for the model's owner. */
    public record Gap(Span span, String cause) {}
}
