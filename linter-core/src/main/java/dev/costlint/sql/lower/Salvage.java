package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.parse.DottedName;
import dev.costlint.sql.parse.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes opaque nodes of what was not parsed, with the tables, subqueries and columns that can still be told. Where a
 * placeholder is the likely reason, there is no gap.
 */
final class Salvage {
    private final Lowering lowering;
    private final Tokens tokens;

    Salvage(Lowering lowering) {
        this.lowering = lowering;
        this.tokens = lowering.tokens;
    }

    Expr expression(Range range, ExpressionLowering expressions) {
        Span span = tokens.span(range);
        Placeholder hole = Words.firstHole(tokens, range);
        List<Expr> parts = new ArrayList<>();
        if (hole == null) {
            lowering.gap(range, "this expression could not be parsed");
        } else {
            parts.add(new Expr.Unknown(hole, span));
        }
        int index = range.from();
        while (index < range.to()) {
            int end = index + 1;
            if (Words.holdsQuery(tokens, index) && tokens.after(index) <= range.to()) {
                end = tokens.after(index);
                lowering.recover(new Range(index, end));
                parts.add(expressions.subquery(tokens.inside(index), tokens.span(index, end)));
            } else if (tokens.isName(index)) {
                DottedName name = DottedName.read(tokens, lowering.warehouse, index, range.to());
                end = name.end();
                String first = name.parts().get(0);
                if (tokens.is(end, "(")) {
                    noteIfAggregate(name.last(), tokens.span(index, tokens.after(end)), tokens.after(end), expressions);
                } else if (name.parts().size() > 1
                        ? expressions.scope.seesItem(first)
                        : expressions.scope.hasInput(first)) {
                    parts.add(expressions.scope.resolve(name.parts(), tokens.span(index, end)));
                }
            }
            index = end;
        }
        return hole != null && parts.size() == 1 ? parts.get(0) : new Expr.Opaque(parts, span);
    }

    /** An aggregate decides how many rows its SELECT gives, even where its arguments are not understood. */
    private void noteIfAggregate(String function, Span span, int after, ExpressionLowering expressions) {
        if (Functions.isAggregate(function) && !tokens.is(after, "over")) {
            expressions.calls.noteAggregate(span);
        }
    }

    Relation query(Range range, Context context) {
        if (Words.firstHole(tokens, range) == null) {
            lowering.gap(range, cause(range));
        }
        List<Plan> inputs = new ArrayList<>();
        int index = tokens.find("|>", range.from(), range.to());
        if (index > range.from() && index < range.to()) {
            inputs.add(recovered(new Range(range.from(), index), context));
        } else {
            index = range.from();
        }
        while (index < range.to()) {
            int end = tokens.after(index);
            if (tokens.is(index, "(")) {
                subqueries(index, end, context, inputs);
            } else if (precedesTable(index - 1, range) && isTableName(index)) {
                DottedName name = DottedName.readTable(tokens, lowering.warehouse, index, range.to());
                end = name.end();
                if (!tokens.is(end, "(")) {
                    Span span = tokens.span(index, end);
                    inputs.add(ItemLowering.table(lowering, context, name.parts(), false, span)
                            .from(name.last(), false));
                }
            }
            index = end;
        }
        return Relation.opaque(inputs, tokens.span(range));
    }

    private Plan recovered(Range query, Context context) {
        lowering.recover(query);
        return new QueryLowering(lowering).query(query, context).from("", false);
    }

    private String cause(Range range) {
        if (range.isEmpty()) {
            return "a query is missing here";
        } else if (tokens.find("|>", range.from(), range.to()) < range.to()) {
            return "pipe syntax is not analysed";
        }
        return tokens.key(range.from()).contains("pivot")
                ? "a PIVOT or UNPIVOT statement is not analysed"
                : "this query could not be parsed";
    }

    private boolean isTableName(int index) {
        return tokens.isName(index) && !tokens.is(index, "lateral") && !Words.isConnective(tokens.key(index));
    }

    private boolean precedesTable(int index, Range range) {
        return index >= range.from()
                && switch (tokens.key(index)) {
                    case "from" -> !tokens.is(index - 1, "distinct");
                    case "join" -> true;
                    case "pivot", "unpivot", "pivot_wider", "pivot_longer" -> index == range.from();
                    default -> false;
                };
    }

    private void subqueries(int from, int to, Context context, List<Plan> inputs) {
        int index = from;
        while (index < to) {
            if (Words.holdsQuery(tokens, index)) {
                inputs.add(recovered(tokens.inside(index), context));
                index = tokens.after(index);
            } else {
                index++;
            }
        }
    }
}
