package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.Filter;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.PlainSelect;
import org.jspecify.annotations.Nullable;

/** Lowers one SELECT. Its clauses are all lowered before any node is stacked, since each may add an aggregate. */
final class SelectLowering {
    private final Lowering lowering;
    private final PlainSelect select;
    private final Note.SelectHead head;
    private final ExpressionLowering expressions;
    private final SelectList columns;
    private final Keys keys;

    SelectLowering(Lowering lowering, Context context, PlainSelect select, Note.SelectHead head) {
        this.lowering = lowering;
        this.select = select;
        this.head = head;
        this.expressions = new ExpressionLowering(lowering, new Scope(lowering, context), head.windows());
        this.columns = new SelectList(lowering, expressions);
        this.keys = new Keys(expressions, columns);
    }

    private record Condition(Expr value, Span span) {}

    Relation lower() {
        Plan plan = select.getFromItem() == null
                ? new Plan.Values(List.of(List.of()), head.span())
                : new FromLowering(lowering, expressions, head.sampled())
                        .clause(select.getFromItem(), select.getJoins());
        Range hierarchy = head.hierarchy();
        if (hierarchy != null) {
            lowering.gap(hierarchy, "CONNECT BY is not analysed");
            plan = new Plan.Opaque(List.of(plan), lowering.tokens.span(hierarchy));
        }
        columns.items(select.getSelectItems());
        plan = filtered(Filter.Clause.WHERE, plan, condition(Place.WHERE, select.getWhere()));
        for (Range clause : head.unknownClauses()) {
            plan = new Filter(Filter.Clause.WHERE, plan, expressions.one(clause), lowering.tokens.span(clause));
        }
        Plan.Aggregate grouped = groupBy(plan);
        Condition having = condition(Place.HAVING, select.getHaving());
        Condition qualify = condition(Place.QUALIFY, select.getQualify());
        List<OrderByElement> orderBy = select.getOrderByElements();
        List<Expr.Order> order = orderBy == null ? List.of() : keys.sortKeys(orderBy);
        List<Expr> distinctOn = distinctKeys();

        plan = filtered(Filter.Clause.HAVING, grouped != null ? grouped : aggregated(plan), having);
        List<Expr.Over> windows = expressions.calls.windows();
        plan = windows.isEmpty()
                ? plan
                : new Plan.Window(plan, windows, windows.get(0).span());
        plan = filtered(Filter.Clause.QUALIFY, plan, qualify);
        Span distinct = head.distinct();
        if (distinct != null && distinctOn != null) {
            plan = firstOfEach(plan, distinctOn, order, distinct);
        }
        plan = orderBy == null ? plan : new Plan.Sort(plan, order, Keys.sortSpan(orderBy));
        Relation result = Relation.of(columns.project(plan, head.span()));
        if (distinct != null && distinctOn == null) {
            result = new Relation(new Plan.Distinct(result.plan(), distinct), result.columns());
        }
        Note.Limit top = head.top();
        return QueryLowering.limited(top == null ? result : QueryLowering.limited(result, top), select.getLimit());
    }

    private @Nullable Condition condition(Place place, @Nullable Expression condition) {
        expressions.enter(place);
        return condition == null
                ? null
                : new Condition(
                        expressions.lower(condition),
                        Trees.first(condition).previous().span());
    }

    private static Plan filtered(Filter.Clause clause, Plan input, @Nullable Condition condition) {
        return condition == null ? input : new Filter(clause, input, condition.value(), condition.span());
    }

    private Plan.@Nullable Aggregate groupBy(Plan input) {
        if (select.getGroupBy() == null) {
            return null;
        }
        expressions.enter(Place.GROUP_BY);
        List<Expression> written =
                Trees.expanded(Trees.items(select.getGroupBy().getGroupByExpressionList()));
        FedToken keyword = Trees.first(written.get(0)).previous().previous();
        Note.Grouping grouping = (Note.Grouping) keyword.note();
        List<Expr> values = grouping.all() ? keys.ungrouped() : groupKeys(written);
        return new Plan.Aggregate(
                input, values != null ? values : untold(keyword.span()), grouping.sets(), keyword.span());
    }

    /** Returns null where a key is a position that cannot be told. */
    private @Nullable List<Expr> groupKeys(List<Expression> written) {
        List<Expr> values = new ArrayList<>();
        for (Expression key : written) {
            if (!(Trees.plain(key) instanceof Note.Nothing)) {
                Expr value = keys.groupKey(key);
                if (value == null) {
                    return null;
                }
                values.add(value);
            }
        }
        return values;
    }

    /** With no GROUP BY in sight, plain columns beside an aggregate show that an unknown clause holds one. */
    private Plan aggregated(Plan input) {
        Span first = expressions.calls.firstAggregate();
        if (first == null) {
            return input;
        }
        List<Expr> plain = head.unknownClauses().isEmpty() ? List.of() : keys.ungrouped();
        return new Plan.Aggregate(input, plain != null && plain.isEmpty() ? plain : untold(first), false, first);
    }

    private static List<Expr> untold(Span span) {
        return List.of(new Expr.Opaque(List.of(), span));
    }

    private @Nullable List<Expr> distinctKeys() {
        Range range = head.distinctOn();
        if (range == null) {
            return null;
        }
        List<Expr> values = new ArrayList<>();
        for (Expression key : Trees.expanded(lowering.parser.expressions(range))) {
            values.add(keys.sortKey(key));
        }
        return values;
    }

    private static Plan firstOfEach(Plan input, List<Expr> keys, List<Expr.Order> order, Span span) {
        Expr.Over number = new Expr.Over("row_number", List.of(), keys, order, false, span);
        Expr isFirst = new Expr.Call("=", List.of(number, new Expr.Literal(Expr.Literal.Type.NUMBER, "1", span)), span);
        return new Filter(Filter.Clause.QUALIFY, new Plan.Window(input, List.of(number), span), isFirst, span);
    }
}
