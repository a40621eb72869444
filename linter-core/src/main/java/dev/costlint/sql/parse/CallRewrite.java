package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes functions, and the constructors of arrays and structs, as plain calls. */
final class CallRewrite {
    private final Tokens tokens;
    private final Feed feed;
    private final ExpressionRewrite expressions;
    private final ArgumentRewrite arguments;

    CallRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.feed = feed;
        this.expressions = expressions;
        this.arguments = new ArgumentRewrite(tokens, warehouse, feed, expressions);
    }

    /** Writes the call that starts at an index and has its bracket at another, and returns its end. */
    int call(String name, int from, int open, int to) {
        Range inside = tokens.inside(open);
        int end = inside.to() + 1;
        switch (name) {
            case "cast", "try_cast", "safe_cast" -> {
                int as = tokens.find("as", inside.from(), inside.to());
                if (as + 1 < inside.to()) {
                    return cast(from, new Range(inside.from(), as), as + 1, end);
                }
            }
            case "convert", "try_convert" -> {
                int comma = Types.end(tokens, inside.from());
                if (tokens.kind(inside.from()) == Tokens.Kind.WORD && tokens.is(comma, ",") && comma < inside.to()) {
                    return cast(from, new Range(comma + 1, tokens.find(",", comma + 1, inside.to())), open + 1, end);
                }
            }
            case "extract" -> {
                int source = tokens.find("from", inside.from(), inside.to());
                if (source < inside.to()) {
                    return extract(from, inside.from(), new Range(source + 1, inside.to()));
                }
            }
            case "identifier" -> {
                if (inside.size() == 1 && end < to && tokens.is(end, "(")) {
                    return function(tokens.text(inside.from()).toLowerCase(Locale.ROOT), from, end, to);
                }
            }
            case "columns" -> {
                return feed.operand(new Note.Star(List.of(), List.of(), Map.of(), Map.of(), true), from, end);
            }
            default -> {}
        }
        return function(name, from, open, to);
    }

    private int cast(int from, Range value, int type, int end) {
        int list = feed.openCall("cast", Note.Call.PLAIN, from);
        expressions.item(list, value.from(), value.to());
        int typeEnd = Math.min(Types.end(tokens, type), end - 1);
        feed.constantItem(list, Types.word(tokens, type, typeEnd), type, typeEnd);
        return feed.closeCall(list, end);
    }

    private int extract(int from, int part, Range value) {
        int list = feed.openCall("extract", Note.Call.PLAIN, from);
        feed.constantItem(list, Types.word(tokens, part, part + 1), part, part + 1);
        expressions.item(list, value.from(), value.to());
        return feed.closeCall(list, value.to() + 1);
    }

    private int function(String name, int from, int open, int to) {
        Range inside = tokens.inside(open);
        int end = inside.to() + 1;
        List<Range> filters = new ArrayList<>(0);
        List<Range> orders = new ArrayList<>(0);
        WindowSpec window = null;
        while (end + 1 < to && window == null) {
            String word = tokens.key(end);
            if (word.equals("over") && (tokens.is(end + 1, "(") || tokens.isName(end + 1))) {
                window = WindowSpec.read(tokens, end + 1);
                end = tokens.after(end + 1);
            } else if (word.equals("filter") && tokens.is(end + 1, "(")) {
                int condition = tokens.is(end + 2, "where") ? end + 3 : end + 2;
                end = tokens.after(end + 1);
                filters.add(new Range(condition, end - 1));
            } else if (tokens.is(end, "within", "group") && tokens.is(end + 2, "(", "order")) {
                orders.add(new Range(end + 5, tokens.after(end + 2) - 1));
                end = tokens.after(end + 2);
            } else if (arguments.isNullTreatment(end) || isCountingEnd(end)) {
                end += 2;
            } else {
                break;
            }
        }
        boolean distinct = tokens.is(inside.from(), "distinct");
        boolean aggregate = distinct || !filters.isEmpty() || !orders.isEmpty() || isSketchAggregate(from, name);
        boolean quantifier = (feed.lastRole() == Role.COMPARISON || feed.lastRole() == Role.LIKE)
                && (name.equals("any") || name.equals("some") || name.equals("all"));
        int list = feed.openCall(name, new Note.Call(distinct, aggregate, quantifier, window), from);
        if (Words.holdsQuery(tokens, open) || (name.equals("exists") && inside.size() == 1)) {
            feed.operand(new Note.Query(inside), open, inside.to() + 1);
        } else {
            boolean skip = distinct || (tokens.is(inside.from(), "all") && inside.size() > 1);
            arguments.arguments(name, list, new Range(skip ? open + 2 : open + 1, inside.to()));
        }
        for (Range filter : filters) {
            expressions.item(list, filter.from(), filter.to());
        }
        for (Range order : orders) {
            arguments.sortKeys(list, order);
        }
        return feed.closeCall(list, end);
    }

    /** The FROM FIRST or FROM LAST of {@code nth_value}. */
    private boolean isCountingEnd(int index) {
        return tokens.is(index, "from", "first") || tokens.is(index, "from", "last");
    }

    /** BigQuery's sketches have aggregates whose last part, such as {@code merge}, does not show it. */
    private boolean isSketchAggregate(int from, String name) {
        String family = tokens.text(from);
        return (family.equals("hll_count") || family.equals("kll_quantiles")) && !name.startsWith("extract");
    }

    int array(int from, int open) {
        Range inside = tokens.inside(open);
        int loop = tokens.find("for", inside.from(), inside.to());
        int in = tokens.find("in", loop, inside.to());
        int list = feed.openCall(in < inside.to() ? "list_transform" : "array", Note.Call.PLAIN, from);
        if (in < inside.to()) {
            comprehension(inside, loop, in);
        } else {
            expressions.list(inside);
        }
        return feed.closeCall(list, inside.to() + 1);
    }

    private void comprehension(Range inside, int loop, int in) {
        List<String> parameters = arguments.parameters(new Range(loop + 1, in));
        int condition = tokens.find("if", in, inside.to());
        expressions.whole(in + 1, condition);
        feed.add(Role.COMMA, in);
        arguments.lambda(parameters, inside.from(), new Range(inside.from(), loop));
        if (condition < inside.to()) {
            feed.add(Role.COMMA, condition);
            arguments.lambda(parameters, condition, new Range(condition + 1, inside.to()));
        }
    }

    /** Writes the values in braces, without their keys. */
    int struct(String name, int from, int open) {
        int list = feed.openCall(name, Note.Call.PLAIN, from);
        for (Range entry : tokens.split(tokens.inside(open), ",")) {
            int colon = tokens.find(":", entry.from(), entry.to());
            expressions.item(list, colon < entry.to() ? colon + 1 : entry.from(), entry.to());
        }
        return feed.closeCall(list, tokens.after(open));
    }
}
