package dev.costlint.sql.parse;

import dev.costlint.plan.Cte;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a token stands for, beyond what the parser is shown. */
public sealed interface Note {
    /** An operand that needs no name resolved. */
    record Constant(Expr value) implements Note {}

    /** A dotted name: a column, a field or a table. */
    record Name(List<String> parts, boolean quoted) implements Note {}

    /**
     * A star, with its qualifier, if any.
     *
     * @param replacements the expression for each replaced column
     * @param renames the new name of each renamed column
     * @param patterned whether a pattern picks its columns
     */
    record Star(
            List<String> qualifier,
            List<String> except,
            Map<String, Range> replacements,
            Map<String, String> renames,
            boolean patterned)
            implements Note {}

    /** A query that is yet to be parsed. */
    record Query(Range range) implements Note {}

    /** Holds the place of an empty list, which the grammar does not take. */
    record Nothing() implements Note {}

    /** VALUES, with the cells of each row. */
    record Rows(List<Range> rows) implements Note {}

    /** An expression or a query that could not be parsed, or that a placeholder hides. */
    record Unread(Range range) implements Note {}

    /**
     * On a function's name.
     *
     * @param aggregate whether its syntax shows that it is one, whatever its name
     * @param quantifier whether it is the ANY or ALL of a comparison
     */
    record Call(
            boolean distinct,
            boolean aggregate,
            boolean quantifier,
            @Nullable WindowSpec window) implements Note {
        static final Call PLAIN = new Call(false, false, false, null);
    }

    /** On a lambda, which is shown as a call of its body. */
    record Lambda(List<String> parameters) implements Note {}

    /** A call whose arguments are all lone operands: the first, if it has any, and that one's followers. */
    record PlainCall(FedToken name, @Nullable FedToken arguments) implements Note {}

    /** On the opening bracket of a CTE's body. With no name, it is a placeholder that may define any CTEs. */
    record CteHead(String name, Span nameSpan, List<String> columns, Cte.Hint hint, boolean recursive)
            implements Note {}

    /**
     * On the word SELECT.
     *
     * @param distinct the span of DISTINCT, or of all of DISTINCT ON
     * @param unknownClauses the conditions that placeholders stand for or start
     * @param hierarchy its CONNECT BY
     */
    record SelectHead(
            Span span,
            @Nullable Span distinct,
            @Nullable Range distinctOn,
            @Nullable Limit top,
            Map<String, WindowSpec> windows,
            List<Range> unknownClauses,
            @Nullable Range hierarchy,
            boolean sampled)
            implements Note {}

    /** On the word GROUP, whose token spans the clause. */
    record Grouping(boolean all, boolean sets) implements Note {}

    record Limit(@Nullable Long rows, Span span) implements Note {}

    record SetOperator(Plan.Union.Kind kind, boolean byName) implements Note {}

    /**
     * On a join's keywords or comma.
     *
     * @param conditional whether it is of a kind that takes an ON
     * @param lateral whether it is an APPLY
     */
    record JoinHead(Plan.Join.Kind kind, boolean natural, boolean conditional, boolean lateral) implements Note {}

    /** The columns of USING, which is shown as an ON. */
    record Using(List<String> names) implements Note {}

    /**
     * On the first token of a FROM item.
     *
     * @param body a name, a query, rows or a table function; null for joins in brackets
     * @param span the span of the body
     * @param end the offset after the item's last modifier
     * @param match its MATCH_CONDITION
     */
    record Source(
            @Nullable Note body,
            Span span,
            int end,
            boolean lateral,
            boolean sampled,
            List<Modifier> modifiers,
            @Nullable Range match)
            implements Note {}

    /** The call of a table function, which is yet to be parsed. */
    record TableCall(Range call) implements Note {}
}
