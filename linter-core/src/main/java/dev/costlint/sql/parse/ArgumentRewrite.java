package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;

/** Writes what is in a function's brackets as a plain list: words between arguments become commas, and options go. */
final class ArgumentRewrite {
    private final Tokens tokens;
    private final Warehouse warehouse;
    private final Feed feed;
    private final ExpressionRewrite expressions;

    ArgumentRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.warehouse = warehouse;
        this.feed = feed;
        this.expressions = expressions;
    }

    /** Writes a function's arguments to the list that began at a mark. */
    void arguments(String function, int list, Range range) {
        int index = function.equals("trim") ? afterTrimSide(range.from()) : range.from();
        int to = range.to();
        int in = function.equals("position") ? tokens.find("in", index, to) : to;
        if (in < to) {
            expressions.item(list, index, in);
            index = in + 1;
        }
        boolean keyed = function.startsWith("json_object");
        while (index < to) {
            if (tokens.is(index, "order", "by")) {
                int end = keysEnd(index + 2, to);
                sortKeys(list, new Range(index + 2, end));
                index = afterOptions(end, to, keyed);
            } else if (tokens.is(index, ",") || isPrefix(index)) {
                index++;
            } else {
                index = argument(list, index, to, keyed);
            }
        }
    }

    private boolean isPrefix(int index) {
        return (tokens.is(index, "key") && tokens.kind(index + 1) == Kind.STRING)
                || (tokens.is(index, "variadic") && tokens.isName(index + 1));
    }

    private int afterTrimSide(int from) {
        int index = switch (tokens.key(from)) {
            case "both", "leading", "trailing" -> tokens.is(from + 1, ")") ? from : from + 1;
            default -> from;
        };
        return tokens.is(index, "from") ? index + 1 : index;
    }

    /** Writes one argument, and returns the index of the next, or of the comma or ORDER BY before it. */
    private int argument(int list, int from, int to, boolean keyed) {
        int item = feed.startItem(list, from);
        int end = special(from, to);
        if (end == from) {
            end = expressions.read(from, keyed && tokens.is(from + 1, ":") ? from + 1 : to);
        }
        int next = end == from ? from : afterOptions(end, to, keyed);
        if (next == from || (next == end && end < to && !tokens.is(end, ",") && !tokens.is(end, "order", "by"))) {
            next = tokens.find(",", end, to);
            expressions.rest(end, next);
        }
        feed.endItem(list, item);
        return next;
    }

    /** Writes an argument that is no plain expression, and returns its end: its start, where it is a plain one. */
    private int special(int from, int to) {
        int second = tokens.after(from);
        if (second >= to || tokens.is(second, ",")) {
            return from;
        }
        if (tokens.is(second, "=>") || tokens.is(second, ":=")) {
            int end = tokens.find(",", second, to);
            int pair = feed.openCall("=>", Note.Call.PLAIN, from);
            feed.constant(new Expr.Word(tokens.text(from), tokens.span(from, second)), from, second);
            feed.add(Role.COMMA, second);
            if (second + 1 == end || tokens.is(second + 2, "=>") || special(second + 1, end) == second + 1) {
                expressions.whole(second + 1, end);
            }
            return feed.closeCall(pair, end);
        }
        int arrow = tokens.isName(second) && tokens.isName(from) ? second + 1 : second;
        if (tokens.is(arrow, "->") && isLambda(from, arrow)) {
            Range parameters = tokens.is(from, "(") ? tokens.inside(from) : new Range(from, arrow);
            return lambda(parameters(parameters), from, new Range(arrow + 1, tokens.find(",", arrow, to)));
        }
        if (!tokens.isName(second) || !Words.startsOperand(tokens, second)) {
            return from;
        }
        return switch (tokens.key(from)) {
            case "lambda" -> {
                int colon = tokens.find(":", second, to);
                Range body = new Range(colon + 1, tokens.find(",", colon, to));
                yield body.isEmpty() ? from : lambda(parameters(new Range(second, colon)), from, body);
            }
            case "table" -> {
                int end = DottedName.readTable(tokens, warehouse, second, to).end();
                yield feed.operand(new Note.Query(new Range(from, end)), from, end);
            }
            case "model", "name" -> {
                DottedName name = DottedName.readTable(tokens, warehouse, second, to);
                boolean alone = name.end() == to || tokens.is(name.end(), ",");
                yield alone && isPlainName(second)
                        ? feed.constant(new Expr.Word(name.last(), tokens.span(from, name.end())), from, name.end())
                        : from;
            }
            default -> from;
        };
    }

    private boolean isPlainName(int index) {
        return !tokens.is(index, "isnull") && !tokens.is(index, "notnull");
    }

    /** Where an arrow may also read JSON, it does so before a string or a number. */
    private boolean isLambda(int from, int arrow) {
        if (!warehouse.has(Syntax.JSON_ARROWS)) {
            return true;
        }
        Kind next = tokens.kind(arrow + 1);
        return warehouse.has(Syntax.LAMBDAS)
                && (tokens.isName(from) || tokens.is(from + 2, ",") || tokens.is(from + 2, ")"))
                && next != Kind.STRING
                && (next != Kind.NUMBER || (tokens.kind(arrow + 2) == Kind.SYMBOL && isArithmetic(arrow + 2)));
    }

    private boolean isArithmetic(int index) {
        return tokens.key(index).length() == 1 && "+-*/".contains(tokens.key(index));
    }

    List<String> parameters(Range range) {
        List<String> names = new ArrayList<>();
        for (Range parameter : tokens.split(range, ",")) {
            names.add(tokens.text(parameter.from()));
        }
        return names;
    }

    int lambda(List<String> parameters, int from, Range body) {
        int list = feed.openCall("lambda", new Note.Lambda(parameters), from);
        expressions.whole(body.from(), body.to());
        return feed.closeCall(list, body.to());
    }

    void sortKeys(int list, Range keys) {
        for (Range key : tokens.split(keys, ",")) {
            expressions.item(list, key.from(), expressions.keyEnd(key));
        }
    }

    private int keysEnd(int from, int to) {
        int end = from;
        while (end < to && !(end > from && Words.endsOperand(tokens, end - 1) && endsKeys(end))) {
            end = tokens.after(end);
        }
        return end;
    }

    private boolean endsKeys(int index) {
        return switch (tokens.key(index)) {
            case "limit", "separator", "returning", "absent" -> true;
            default -> isNullTreatment(index) || tokens.is(index, "null", "on");
        };
    }

    boolean isNullTreatment(int index) {
        return tokens.is(index, "ignore", "nulls") || tokens.is(index, "respect", "nulls");
    }

    /** Skips the options after an argument, and any word that parts it from the next. */
    private int afterOptions(int from, int to, boolean keyed) {
        int index = isNullTreatment(from) ? from + 2 : from;
        if (index >= to) {
            return to;
        }
        return switch (tokens.key(index)) {
            case "from", "for", "placing", "separator", "similar" -> index + 1;
            case "value", ":" -> keyed ? index + 1 : index;
            case "having" -> index + 2;
            case "as", "limit", "using", "format" -> tokens.find(",", index, to);
            case "on",
                    "returning",
                    "passing",
                    "columns",
                    "null",
                    "absent",
                    "error",
                    "default",
                    "empty",
                    "true",
                    "false",
                    "unknown",
                    "with",
                    "without",
                    "keep",
                    "omit",
                    "partition" -> to;
            default -> index;
        };
    }
}
