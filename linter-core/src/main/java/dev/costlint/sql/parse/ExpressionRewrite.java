package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.warehouse.Warehouse;

/** Writes expressions, and lists of them, to a feed. It only keeps track of whether an operand or an operator is due. */
final class ExpressionRewrite {
    private final Tokens tokens;
    private final Feed feed;
    private final OperandRewrite operands;
    private final OperatorRewrite operators;
    private boolean inCondition;

    ExpressionRewrite(Tokens tokens, Warehouse warehouse, Feed feed) {
        this.tokens = tokens;
        this.feed = feed;
        this.operands = new OperandRewrite(tokens, warehouse, feed, this);
        this.operators = new OperatorRewrite(tokens, warehouse, feed);
    }

    /** Writes as much as belongs to an expression, and returns where that ends. */
    int read(int from, int to) {
        int index = from;
        while (index < to) {
            int next = feed.endsOperand() ? operators.operator(index, to) : operands.operand(index, to);
            if (next == index) {
                break;
            }
            index = next;
        }
        return Math.min(index, to);
    }

    /** Writes the rest of a range that should be one expression. */
    void rest(int from, int to) {
        for (int index = read(from, to); index < to; index = read(index, to)) {
            index = inCondition && tokens.isHole(index) ? hole(index, to) : stray(index);
        }
    }

    /** Writes a range that should be one expression. */
    void whole(int from, int to) {
        int mark = feed.mark();
        if (from >= to) {
            feed.add(Role.STRAY, "", null, from, from);
        }
        rest(from, to);
        feed.endExpression(mark);
    }

    /** Writes the condition of a filter or a join. */
    void condition(int from, int to) {
        inCondition = true;
        whole(from, to);
        inCondition = false;
    }

    /** Writes a list with commas. A comma at its end is dropped. */
    void list(Range range) {
        int list = feed.mark();
        for (int from = range.from(); from < range.to(); ) {
            int end = tokens.find(",", from, range.to());
            item(list, from, end);
            from = end + 1;
        }
    }

    /** Writes an item of the list that began at a mark. */
    void item(int list, int from, int to) {
        if (from < to) {
            int item = feed.startItem(list, from);
            rest(from, to);
            feed.endItem(list, item);
        }
    }

    /** Writes an ORDER BY, whose first token spans it all. */
    void orderBy(int keyword, Range keys) {
        feed.add(Role.ORDER, "", null, keyword, keys.to());
        feed.add(Role.BY, keyword);
        int list = feed.mark();
        for (Range key : tokens.split(keys, ",")) {
            feed.startItem(list, key.from());
            int end = keyEnd(key);
            whole(key.from(), end);
            if (end < key.to() && (tokens.is(end, "desc") || tokens.is(end, "using", ">"))) {
                feed.add(Role.DESC, end);
            }
        }
    }

    /** Returns the end of a sort key without its direction. */
    int keyEnd(Range key) {
        int end = key.to();
        if (end - 2 > key.from() && tokens.is(end - 2, "nulls")) {
            end -= 2;
        }
        if (end - 1 > key.from() && (tokens.is(end - 1, "asc") || tokens.is(end - 1, "desc"))) {
            return end - 1;
        }
        return tokens.find("using", tokens.after(key.from()), end);
    }

    private int stray(int index) {
        return feed.add(Role.STRAY, "", null, index, tokens.after(index));
    }

    /** In a condition, a placeholder where an operator is due most often writes more of it, with its own AND. */
    private int hole(int index, int to) {
        feed.add(Role.AND, "", null, index, index);
        feed.constant(Constants.literal(tokens, index, index + 1), index, index + 1);
        return index + 1 < to && Words.startsOperand(tokens, index + 1) && !tokens.isHole(index + 1)
                ? feed.add(Role.STRAY, "", null, index + 1, index + 1)
                : index + 1;
    }
}
