package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Expr.Literal;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Warehouse;
import java.util.List;

/** Writes an operand, or a prefix of one. */
final class OperandRewrite {
    private final Tokens tokens;
    private final Warehouse warehouse;
    private final Feed feed;
    private final ExpressionRewrite expressions;
    private final CallRewrite calls;

    OperandRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.warehouse = warehouse;
        this.feed = feed;
        this.expressions = expressions;
        this.calls = new CallRewrite(tokens, warehouse, feed, expressions);
    }

    /** Returns the index after the operand or prefix at an index, or that index where there is none. */
    int operand(int index, int to) {
        return switch (tokens.kind(index)) {
            case NUMBER -> literal(index, index + 1);
            case STRING -> literal(index, Constants.stringsEnd(tokens, index, to));
            case SYMBOL -> symbol(index, to);
            case WORD -> word(index, to);
            case QUOTED_NAME -> name(index, to);
            case NONE -> index;
        };
    }

    private int literal(int from, int to) {
        return feed.constant(Constants.literal(tokens, from, to), from, to);
    }

    private int literal(Literal.Type type, String value, int from, int to) {
        return feed.constant(new Literal(type, value, tokens.span(from, to)), from, to);
    }

    private int symbol(int index, int to) {
        String symbol = tokens.key(index);
        return switch (symbol) {
            case "(" -> brackets(index);
            case "[" -> calls.array(index, index);
            case "{" -> calls.struct("struct", index, index);
            case "*" -> star(List.of(), index, index + 1, to);
            case "+", "**" -> index + 1;
            case "-" -> minus(index, to);
            case "~" -> feed.add(Role.SIGN, symbol, null, index, index + 1);
            case "!" -> not(index);
            case "?" -> variable(index, index + 1);
            case "@" ->
                namesVariable(index, to)
                        ? variable(index, index + 2)
                        : feed.add(Role.SIGN, "abs", null, index, index + 1);
            case "@@", ":", "#", "&" -> namesVariable(index, to) ? variable(index, index + 2) : index;
            default -> index;
        };
    }

    /** Two NOTs in a row cancel, so that a long run of them nests no deeper. */
    private int not(int index) {
        return tokens.is(index + 1, "not") || tokens.is(index + 1, "!") ? index + 2 : feed.add(Role.NOT, index);
    }

    private boolean namesVariable(int sigil, int to) {
        return sigil + 1 < to && tokens.touchesPrevious(sigil + 1) && tokens.kind(sigil + 1) != Kind.SYMBOL;
    }

    private int minus(int index, int to) {
        if (index + 1 < to && tokens.kind(index + 1) == Kind.NUMBER) {
            return literal(Literal.Type.NUMBER, "-".concat(tokens.text(index + 1)), index, index + 2);
        } else if (index + 1 < to && tokens.placeholder(index + 1) != null && !tokens.is(index + 2, "(")) {
            return literal(
                    index, DottedName.read(tokens, warehouse, index + 1, to).end());
        }
        return tokens.is(index + 1, "-") ? index + 2 : feed.add(Role.SIGN, "-", null, index, index + 1);
    }

    /** A parameter or a session's variable is a value that only a real run has. */
    private int variable(int from, int to) {
        return feed.constant(new Expr.Unknown(Placeholder.UNKNOWN, tokens.span(from, to)), from, to);
    }

    private int brackets(int open) {
        Range inside = tokens.inside(open);
        int end = inside.to() + 1;
        if (Words.holdsQuery(tokens, open)) {
            return feed.operand(new Note.Query(inside), open, end);
        }
        if (tokens.find("as", inside.from(), inside.to()) < inside.to() || isEmptyList(inside)) {
            return calls.call("row", open, open, end);
        }
        feed.add(Role.OPEN, open);
        expressions.list(inside);
        if (feed.lastRole() == Role.OPEN) {
            feed.add(Role.STRAY, open);
        }
        return feed.close(end);
    }

    private boolean isEmptyList(Range inside) {
        return inside.isEmpty() || tokens.is(inside.from(), ",");
    }

    private int star(List<String> qualifier, int from, int after, int to) {
        if (qualifier.isEmpty() && tokens.is(after, "columns", "(")) {
            return after;
        }
        StarModifiers star = StarModifiers.read(tokens, qualifier, after, to);
        return feed.operand(star.star(), from, star.end());
    }

    private int word(int index, int to) {
        String word = tokens.key(index);
        boolean more = index + 1 < to;
        return switch (word) {
            case "null" -> literal(Literal.Type.NULL, word, index, index + 1);
            case "true", "false" -> literal(Literal.Type.BOOLEAN, word, index, index + 1);
            case "not" -> not(index);
            case "case" -> more ? feed.add(Role.CASE, index) : name(index, to);
            case "when" -> feed.add(Role.WHEN, index);
            case "and" -> feed.add(Role.AND, index);
            case "or" -> feed.add(Role.OR, index);
            case "select", "from", "where", "then", "else", "as", "in", "is", "on", "join", "union", "between" -> index;
            case "interval" -> {
                int end = new IntervalRewrite(tokens, feed, expressions).interval(index, to);
                yield end > index ? end : name(index, to);
            }
            case "prior", "connect_by_root", "approximate" ->
                more && tokens.isName(index + 1) && Words.startsOperand(tokens, index + 1)
                        ? index + 1
                        : name(index, to);
            case "array", "struct", "map", "range" -> more ? constructor(word, index, to) : name(index, to);
            case "current_date",
                    "current_time",
                    "current_timestamp",
                    "current_datetime",
                    "localtime",
                    "localtimestamp",
                    "sysdate",
                    "systimestamp",
                    "current_user",
                    "session_user",
                    "current_role",
                    "current_catalog",
                    "current_schema" -> {
                int end = more && tokens.is(index + 1, "(") ? tokens.after(index + 1) : index + 1;
                yield feed.constant(new Expr.Call(word, List.of(), tokens.span(index, end)), index, end);
            }
            default -> word.startsWith("$") ? dollar(index, to) : name(index, to);
        };
    }

    /** {@code $1} is a column by its position, and {@code $name} a variable. */
    private int dollar(int index, int to) {
        String word = tokens.text(index);
        if (word.length() > 1 && Character.isDigit(word.charAt(1))) {
            return name(index, to);
        }
        return variable(index, index + 1);
    }

    private int constructor(String word, int index, int to) {
        int open =
                tokens.is(index + 1, "<") && tokens.after(index + 1) > index + 2 ? tokens.after(index + 1) : index + 1;
        if (open < to && tokens.is(open, "[") && word.equals("array")) {
            return calls.array(index, open);
        } else if (open < to && tokens.is(open, "{")) {
            return calls.struct(word, index, open);
        } else if (open < to && tokens.is(open, "(")) {
            return calls.call(word, index, open, to);
        }
        return name(index, to);
    }

    private int name(int index, int to) {
        DottedName name = DottedName.read(tokens, warehouse, index, to);
        int end = name.end();
        if (end < to) {
            if (tokens.is(end, ".", "*")) {
                return star(name.parts(), index, end + 2, to);
            }
            int type = end == index + 1 ? typedLiteralStart(index, to) : 0;
            if (type > 0) {
                return typedLiteral(index, type, Constants.stringsEnd(tokens, type, to));
            } else if (tokens.is(end, "(") && !tokens.is(end + 1, "+", ")")) {
                return calls.call(name.last(), index, end, to);
            }
        }
        for (int part = index; part < end; part += 2) {
            if (tokens.placeholder(part) != null) {
                return literal(index, end);
            }
        }
        return feed.operand(new Note.Name(name.parts(), tokens.kind(index) == Kind.QUOTED_NAME), index, end);
    }

    /** Returns the index of the value in a literal such as {@code date '2024-01-01'}, or else 0. */
    private int typedLiteralStart(int index, int to) {
        int value = Types.end(tokens, index);
        if (value >= to || tokens.kind(index) != Kind.WORD) {
            return 0;
        }
        boolean sized = tokens.is(index + 1, "(");
        if (tokens.kind(value) == Kind.STRING) {
            return !sized || tokens.kind(index + 2) == Kind.NUMBER ? value : 0;
        }
        boolean temporal = tokens.is(index, "date") || tokens.is(index, "timestamp");
        return temporal && !sized && tokens.placeholder(value) != null ? value : 0;
    }

    private int typedLiteral(int from, int value, int to) {
        List<Expr> arguments = List.of(Constants.literal(tokens, value, to), Types.word(tokens, from, value));
        return feed.constant(new Expr.Call("cast", arguments, tokens.span(from, to)), from, to);
    }
}
