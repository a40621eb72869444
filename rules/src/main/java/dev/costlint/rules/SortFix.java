package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Verbatim;
import dev.costlint.analysis.term.Walks;
import dev.costlint.lint.Fix;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Removes a needless ORDER BY, where no part of the query could depend on an order in any way. */
final class SortFix {
    static final Pattern KEEPS_ORDER = Pattern.compile(".*(agg|list|concat|collect|first|last|any_value|arbitrary).*");

    private SortFix() {}

    static @Nullable Fix of(Plan.Sort sort, Statement statement) {
        Verbatim clause = statement.verbatim(sort.span());
        boolean isPlain = clause != null
                && clause.isSelfContained()
                && clause.text().regionMatches(true, 0, "order", 0, "order".length())
                && sort.expressions().stream().noneMatch(key -> Walks.any(key, Expr.Aggregated.class::isInstance));
        return clause != null
                        && isPlain
                        && statement.all(Plan.class).stream().noneMatch(node -> mayUseOrder(node, sort))
                ? new Fix.Removal(clause.place())
                : null;
    }

    /** SQL promises no order after a join or a union, but engines often keep it, and authors come to rely on that. */
    private static boolean mayUseOrder(Plan node, Plan.Sort sort) {
        boolean isSensitive = node instanceof Plan.Limit
                || node.expressions().stream()
                        .anyMatch(expr -> Walks.any(
                                expr,
                                part -> part instanceof Expr.Over
                                        || (part instanceof Expr.Aggregated call
                                                && KEEPS_ORDER
                                                        .matcher(call.name())
                                                        .matches())));
        return isSensitive && Walks.nodes(node).stream().anyMatch(input -> input == sort);
    }
}
