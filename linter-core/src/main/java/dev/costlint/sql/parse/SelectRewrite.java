package dev.costlint.sql.parse;

import com.google.common.primitives.Longs;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.sql.parse.Clauses.Clause;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one SELECT, with its clauses in the standard's order. */
final class SelectRewrite {
    private final Tokens tokens;
    private final Feed feed;
    private final ExpressionRewrite expressions;
    private final ItemRewrite items;
    private final FromRewrite froms;

    SelectRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.feed = feed;
        this.expressions = expressions;
        this.items = new ItemRewrite(tokens, warehouse, feed, expressions);
        this.froms = new FromRewrite(tokens, warehouse, feed, expressions);
    }

    /** What stands between SELECT and its items. */
    private record Prefix(@Nullable Span distinct, @Nullable Range distinctOn, Note.@Nullable Limit top, int end) {}

    void select(Range range, Clauses clauses) {
        int keyword = feed.mark();
        feed.add(Role.SELECT, range.from());
        Range select = clauses.get(Clause.SELECT);
        Range from = clauses.get(Clause.FROM);
        Prefix prefix = select == null ? new Prefix(null, null, null, 0) : prefix(select);
        if (select != null) {
            items.items(new Range(prefix.end(), select.to()));
        } else if (from != null) {
            items.allColumns(range.from());
        }
        List<Range> unknown = new ArrayList<>(0);
        if (from != null) {
            froms.clause(new Range(from.from() + 1, from.to()), unknown);
        }
        unknown.addAll(clauses.unknown());
        condition(Role.WHERE, clauses.get(Clause.WHERE));
        groupBy(clauses.get(Clause.GROUP_BY));
        condition(Role.HAVING, clauses.get(Clause.HAVING));
        condition(Role.QUALIFY, clauses.get(Clause.QUALIFY));
        tail(clauses);
        Span span = tokens.span(range);
        Note head = new Note.SelectHead(
                span,
                prefix.distinct(),
                prefix.distinctOn(),
                prefix.top(),
                windows(clauses.get(Clause.WINDOW)),
                unknown,
                clauses.get(Clause.CONNECT_BY),
                clauses.has(Clause.SAMPLE));
        feed.set(keyword, Role.SELECT, head, span);
    }

    /** Writes {@code TABLE t}, or VALUES with an alias, as a SELECT of all the columns of a FROM item. */
    void allOf(Range range, Range item) {
        Note head = new Note.SelectHead(tokens.span(range), null, null, null, Map.of(), List.of(), null, false);
        feed.add(Role.SELECT, "", head, range.from(), range.to());
        items.allColumns(range.from());
        froms.clause(item, new ArrayList<>());
    }

    private Prefix prefix(Range select) {
        Span distinct = null;
        Range distinctOn = null;
        Note.Limit top = null;
        int index = select.from() + 1;
        while (index + 1 < select.to()) {
            int start = index;
            if (tokens.is(index, "distinct")) {
                boolean on = tokens.is(index + 1, "on", "(");
                distinctOn = on ? tokens.inside(index + 2) : null;
                index = on ? tokens.after(index + 2) : index + 1;
                distinct = tokens.span(start, index);
            } else if (tokens.is(index, "top") && (tokens.kind(index + 1) == Kind.NUMBER || tokens.isHole(index + 1))) {
                index += 2;
                top = new Note.Limit(count(start + 1, index), tokens.span(start, index));
            } else if (tokens.is(index, "as", "struct") || tokens.is(index, "as", "value")) {
                index += 2;
            } else if (tokens.is(index, "all") && !tokens.is(index + 1, ",") && !tokens.is(index + 1, "as")) {
                index++;
            } else {
                break;
            }
        }
        return new Prefix(distinct, distinctOn, top, index);
    }

    /** Writes a clause of one condition, whose first token spans it all. */
    private void condition(Role keyword, @Nullable Range clause) {
        if (clause != null) {
            feed.add(keyword, "", null, clause.from(), clause.to());
            int first = clause.from() + 1;
            // A placeholder before a condition has written its own AND.
            while (first + 1 < clause.to()
                    && tokens.isHole(first)
                    && tokens.isName(first + 1)
                    && isOperand(first + 1)) {
                expressions.whole(first, first + 1);
                feed.add(Role.AND, first++);
            }
            expressions.condition(first, clause.to());
        }
    }

    private boolean isOperand(int index) {
        return Words.startsOperand(tokens, index) && !tokens.is(index, "not") && !tokens.is(index, "rlike");
    }

    private void groupBy(@Nullable Range clause) {
        if (clause == null) {
            return;
        }
        int keyword = feed.mark();
        feed.add(Role.GROUP, clause.from());
        feed.add(Role.BY, clause.from() + 1);
        int from = clause.from() + 2;
        int to = clause.to();
        boolean all = to == from + 1 && (tokens.is(from, "all") || tokens.is(from, "*"));
        boolean sets = to - 2 > from && tokens.is(to - 2, "with");
        from += !all && (tokens.is(from, "distinct") || tokens.is(from, "all")) ? 1 : 0;
        int list = feed.mark();
        sets |= !all && groupKeys(list, new Range(from, sets ? to - 2 : to));
        if (feed.mark() == list && to > from) {
            feed.operand(new Note.Nothing(), from, to);
        }
        feed.set(keyword, Role.GROUP, new Note.Grouping(all, sets), tokens.span(clause));
    }

    /** Writes the keys of all grouping sets as one list, and returns whether there were such sets. */
    private boolean groupKeys(int list, Range keys) {
        boolean sets = false;
        for (Range key : tokens.split(keys, ",")) {
            int first = key.from();
            int grouping = tokens.find("grouping", first, key.to());
            if (tokens.is(grouping, "grouping", "sets") && tokens.is(grouping + 2, "(") && grouping < key.to()) {
                expressions.item(list, first, grouping);
                groupKeys(list, tokens.inside(grouping + 2));
                sets = true;
            } else if (tokens.is(first, "rollup", "(") || tokens.is(first, "cube", "(")) {
                groupKeys(list, tokens.inside(first + 1));
                sets = true;
            } else if (tokens.is(first, "(") && tokens.after(first) == key.to() && !Words.holdsQuery(tokens, first)) {
                sets |= groupKeys(list, tokens.inside(first));
            } else {
                expressions.item(list, first, key.to());
            }
        }
        return sets;
    }

    private Map<String, WindowSpec> windows(@Nullable Range clause) {
        if (clause == null) {
            return Map.of();
        }
        Map<String, WindowSpec> windows = new HashMap<>();
        for (Range window : tokens.split(new Range(clause.from() + 1, clause.to()), ",")) {
            windows.put(tokens.text(window.from()), WindowSpec.read(tokens, window.from() + 2));
        }
        return windows;
    }

    /** Writes the ORDER BY, and one LIMIT for any LIMIT, OFFSET and FETCH. */
    void tail(Clauses clauses) {
        Range order = clauses.get(Clause.ORDER_BY);
        if (order != null) {
            expressions.orderBy(order.from(), new Range(order.from() + 2, order.to()));
        }
        Range limit = clauses.get(Clause.LIMIT);
        Range fetch = clauses.get(Clause.FETCH);
        Range offset = clauses.get(Clause.OFFSET);
        if (limit != null && (tokens.is(limit.from() + 1, "all") || tokens.is(limit.from() + 1, "null"))) {
            limit = null;
        }
        Range main = limit != null ? limit : fetch != null ? fetch : offset;
        if (main != null) {
            Long rows = limit != null ? count(limit.from() + 1, limit.to()) : fetch != null ? fetched(fetch) : null;
            Span span = offset == null ? tokens.span(main) : tokens.span(main).to(tokens.span(offset));
            feed.add(Role.LIMIT, main.from());
            feed.operand(new Note.Limit(rows, span), main.from(), main.to());
        }
    }

    private @Nullable Long fetched(Range fetch) {
        int first = fetch.from() + 1;
        int from = tokens.is(first, "first") || tokens.is(first, "next") ? first + 1 : first;
        int to = Math.min(tokens.find("row", from, fetch.to()), tokens.find("rows", from, fetch.to()));
        if (tokens.is(fetch.to() - 1, "ties")) {
            return null;
        }
        return from == to ? Long.valueOf(1) : count(from, tokens.is(to - 1, "only") ? to - 1 : to);
    }

    private @Nullable Long count(int from, int to) {
        if (tokens.is(from, "(") && to == from + 3) {
            return count(from + 1, to - 1);
        }
        return to == from + 1 && tokens.kind(from) == Kind.NUMBER ? Longs.tryParse(tokens.text(from)) : null;
    }
}
