package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.sf.jsqlparser.statement.select.Limit;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Lowers a query: its CTEs, its set operations, and the ORDER BY and LIMIT over them. */
final class QueryLowering {
    private final Lowering lowering;

    QueryLowering(Lowering lowering) {
        this.lowering = lowering;
    }

    /** The CTE whose body is being lowered, and where it will be defined. */
    private record Self(Note.CteHead head, CteScope scope) {}

    Relation query(Range range, Context context) {
        return query(lowering.parser.query(range), context, null);
    }

    private Relation query(Select select, Context around, @Nullable Self self) {
        Context context = withCtes(select.getWithItemsList(), around);
        if (select instanceof PlainSelect plain && Trees.keyword(plain).note() instanceof Note.SelectHead head) {
            return new SelectLowering(lowering, context, plain, head).lower();
        }
        Relation body;
        if (select instanceof SetOperationList list) {
            body = setOperations(list, context, self);
        } else if (select instanceof ParenthesedSelect bracketed) {
            body = query(bracketed.getSelect(), context, self);
        } else {
            body = standIn(Trees.keyword((PlainSelect) select), context);
        }
        return limited(sorted(body, select.getOrderByElements(), context), select.getLimit());
    }

    private Context withCtes(@Nullable List<WithItem<?>> items, Context around) {
        if (items == null || items.isEmpty()) {
            return around;
        }
        CteScope scope = new CteScope(around.ctes());
        Context context = around.with(scope);
        for (WithItem<?> item : items) {
            ParenthesedSelect body = item.getSelect();
            Note.CteHead head = (Note.CteHead) Trees.head(body).note();
            if (head.name().isEmpty()) {
                scope.defineUnknown();
            } else {
                Relation relation =
                        query(body.getSelect(), context, new Self(head, scope)).renamed(head.columns());
                scope.define(new Cte(head.name(), relation.plan(), head.hint(), head.nameSpan()), relation.columns());
            }
        }
        return context;
    }

    private Relation setOperations(SetOperationList list, Context context, @Nullable Self self) {
        List<Select> branches = list.getSelects();
        // The parser leaves a LIMIT with no ORDER BY on the last branch.
        if (branches.get(branches.size() - 1) instanceof PlainSelect last && last.getLimit() != null) {
            list.setLimit(last.getLimit());
            last.setLimit(null);
        }
        Relation anchor = query(branches.get(0), context, null);
        if (self != null) {
            Note.CteHead head = self.head();
            self.scope()
                    .allowRecursion(head.name(), anchor.renamed(head.columns()).columns(), head.recursive());
        }
        SetOperations operations = new SetOperations(anchor, span(branches.get(0)));
        for (Select branch : branches.subList(1, branches.size())) {
            operations.add(first(branch).previous(), query(branch, context, null), span(branch));
        }
        return operations.result();
    }

    private static FedToken first(Select branch) {
        return branch instanceof PlainSelect plain ? Trees.keyword(plain) : Trees.head(branch);
    }

    private static Span span(Select branch) {
        return branch instanceof PlainSelect
                ? first(branch).span()
                : new Span(first(branch).start(), Trees.tail(branch).end());
    }

    private Relation standIn(FedToken token, Context context) {
        if (token.note() instanceof Note.Unread unread) {
            return new Salvage(lowering).query(unread.range(), context);
        }
        ExpressionLowering expressions = new ExpressionLowering(lowering, new Scope(lowering, context), Map.of());
        List<List<Expr>> rows = new ArrayList<>();
        int width = 0;
        boolean complete = true;
        for (Range cells : ((Note.Rows) token.note()).rows()) {
            List<Expr> row = expressions.list(cells);
            rows.add(row);
            width = Math.max(width, row.size());
            complete &= cells.size() != 1 || !lowering.tokens.isHole(cells.from());
        }
        List<String> names = new ArrayList<>();
        for (int position = 1; position <= width; position++) {
            names.add("column".concat(Integer.toString(position)));
        }
        Plan.From item = new Plan.From("", new Plan.Values(rows, token.span()), new Columns(names, complete), false);
        return Relation.allOf(item, item, token.span());
    }

    private Relation sorted(Relation body, @Nullable List<OrderByElement> keys, Context context) {
        if (keys == null) {
            return body;
        }
        Plan.From item = body.from("", false);
        Scope scope = new Scope(lowering, context);
        scope.add(item, List.of());
        ExpressionLowering expressions = new ExpressionLowering(lowering, scope, Map.of());
        Span span = body.plan().span();
        SelectList columns = new SelectList(lowering, expressions);
        columns.allColumns(span);
        Plan.Sort sort = new Plan.Sort(item, new Keys(expressions, columns).sortKeys(keys), Keys.sortSpan(keys));
        return Relation.allOf(item, sort, span.to(sort.span()));
    }

    static Relation limited(Relation body, @Nullable Limit limit) {
        return limit == null
                ? body
                : limited(body, (Note.Limit) Trees.tail(limit).note());
    }

    static Relation limited(Relation body, Note.Limit limit) {
        return new Relation(new Plan.Limit(body.plan(), limit.rows(), limit.span()), body.columns());
    }
}
