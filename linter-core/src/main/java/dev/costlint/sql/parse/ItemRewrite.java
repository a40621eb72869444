package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a select list, with the commas that placeholders would have written. */
final class ItemRewrite {
    private final Tokens tokens;
    private final Warehouse warehouse;
    private final Feed feed;
    private final ExpressionRewrite expressions;

    ItemRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.warehouse = warehouse;
        this.feed = feed;
        this.expressions = expressions;
    }

    void items(Range range) {
        int list = feed.mark();
        int from = range.from();
        int cases = 0;
        for (int index = from; index < range.to(); index = tokens.after(index)) {
            String key = tokens.key(index);
            if (key.equals(",")) {
                item(list, from, index);
                from = index + 1;
                cases = 0;
            } else if (key.equals("case") || key.equals("end")) {
                cases += key.equals("case") ? 1 : -1;
            } else if (cases <= 0 && tokens.isHole(index)) {
                if (index > from && endsItem(from, index)) {
                    item(list, from, index);
                    from = index;
                }
                if (index == from && startsItem(index + 1, range.to())) {
                    item(list, from, ++from);
                }
            }
        }
        item(list, from, range.to());
        if (range.isEmpty()) {
            feed.operand(new Note.Nothing(), range.from(), range.from());
        }
    }

    private boolean endsItem(int from, int hole) {
        boolean typed = tokens.is(hole - 1, "date") || tokens.is(hole - 1, "timestamp");
        return Words.endsOperand(tokens, hole - 1)
                && !(typed && !tokens.is(hole - 2, "as") && !tokens.is(hole - 2, "::"))
                && !(hole - 2 >= from && tokens.is(hole - 2, "interval"));
    }

    /** One word after a placeholder is its alias. Where it is a column instead, it still names a column. */
    private boolean startsItem(int index, int to) {
        if (index >= to || tokens.is(index, "(") || tokens.is(index, "[")) {
            return false;
        }
        boolean last = index + 1 == to || tokens.is(index + 1, ",");
        if (tokens.is(index, "*")) {
            return last;
        }
        return Words.startsOperand(tokens, index)
                && !tokens.is(index, "not")
                && (!last || !tokens.isName(index) || tokens.isHole(index));
    }

    void allColumns(int index) {
        feed.operand(new Note.Star(List.of(), List.of(), Map.of(), Map.of(), false), index, index + 1);
    }

    private void item(int list, int from, int to) {
        if (from >= to) {
            return;
        }
        int item = feed.startItem(list, from);
        int alias = expressionAndAlias(from, to);
        feed.endItem(list, item, alias < 0 ? List.of() : names(alias));
    }

    /** Writes an item's expression, and returns the index of its alias, or -1. */
    private int expressionAndAlias(int from, int to) {
        if (to - from > 2 && tokens.is(from + 1, ":") && warehouse.has(Syntax.FROM_FIRST)) {
            expressions.rest(from + 2, to);
            return from;
        } else if (to - from > 2 && tokens.is(to - 2, "as") && tokens.kind(to - 1) != Kind.SYMBOL) {
            expressions.rest(from, to - 2);
            return to - 1;
        } else if (to - from > 1
                && tokens.is(to - 1, "end")
                && tokens.find("case", from, to) == to
                && Words.endsOperand(tokens, to - 2)) {
            expressions.rest(from, to - 1);
            return to - 1;
        }
        int end = expressions.read(from, to);
        if (end == to) {
            return -1;
        } else if (end > from && end + 1 == to && (tokens.isName(end) || tokens.kind(end) == Kind.STRING)) {
            return end;
        } else if (end > from && tokens.is(end, "as", "(") && tokens.after(end + 1) == to) {
            return end + 1;
        }
        boolean named = to - 1 > end && tokens.isName(to - 1) && (tokens.is(to - 2, ")") || tokens.is(to - 2, "end"));
        expressions.rest(end, named ? to - 1 : to);
        return named ? to - 1 : -1;
    }

    private List<String> names(int alias) {
        return tokens.kind(alias) == Kind.STRING
                ? List.of(tokens.text(alias).toLowerCase(Locale.ROOT))
                : tokens.names(alias);
    }
}
