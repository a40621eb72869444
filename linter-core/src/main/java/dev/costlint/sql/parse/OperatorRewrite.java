package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import java.util.List;

/** Writes what follows an operand. */
final class OperatorRewrite {
    private final Tokens tokens;
    private final Warehouse warehouse;
    private final Feed feed;

    OperatorRewrite(Tokens tokens, Warehouse warehouse, Feed feed) {
        this.tokens = tokens;
        this.warehouse = warehouse;
        this.feed = feed;
    }

    /** Returns the index after the operator at an index, or that index where there is none. */
    int operator(int index, int to) {
        return tokens.kind(index) == Kind.SYMBOL ? symbol(index, to) : word(index, to);
    }

    private int symbol(int index, int to) {
        String symbol = tokens.key(index);
        return switch (symbol) {
            case "=", "<", ">", "<=", ">=", "<>", "<=>" -> infix(Role.COMPARISON, symbol, index, 1);
            case "==" -> infix(Role.COMPARISON, "=", index, 1);
            case "!=", "^=" -> infix(Role.COMPARISON, "<>", index, 1);
            case "~~" -> infix(Role.LIKE, "like", index, 1);
            case "~~*" -> infix(Role.LIKE, "ilike", index, 1);
            case "~", "~*" -> infix(Role.LIKE, "rlike", index, 1);
            case "!~~" -> negatedLike("like", index);
            case "!~~*" -> negatedLike("ilike", index);
            case "!~", "!~*" -> negatedLike("rlike", index);
            case "::", "?::" -> cast(index, to);
            case "." -> field(index, to);
            case ":" -> path(index, to);
            case "[" -> subscript(index);
            // The outer-join mark leaves the comparison that it is in.
            case "(" -> tokens.is(index + 1, "+", ")") ? index + 3 : index;
            case "!" -> {
                feed.addSuffix(new Suffix.Factorial(tokens.end(index)));
                yield index + 1;
            }
            case ",", "{", "=>", ":=", "|>", ";", "\\" -> index;
            default -> infix(Role.ARITHMETIC, symbol, index, 1);
        };
    }

    private int word(int index, int to) {
        String word = tokens.key(index);
        return switch (word) {
            case "and" -> feed.add(Role.AND, index);
            case "or" -> feed.add(Role.OR, index);
            case "when" -> feed.add(Role.WHEN, index);
            case "then" -> feed.add(Role.THEN, index);
            case "else" -> feed.add(Role.ELSE, index);
            case "end" -> feed.add(Role.END, index);
            case "in" -> feed.add(Role.IN, index);
            case "is" -> is(index, to);
            case "isnull", "notnull" -> test("is null", word.equals("notnull"), index, index + 1);
            case "not" -> not(index, to);
            default -> index + 1 < to ? infixWord(word, index) : index;
        };
    }

    /** These words are aliases when nothing follows them. */
    private int infixWord(String word, int index) {
        return switch (word) {
            case "between" ->
                infix(Role.BETWEEN, word, index, tokens.key(index + 1).endsWith("symmetric") ? 2 : 1);
            case "like", "ilike", "rlike", "glob" -> infix(Role.LIKE, word, index, 1);
            case "regexp" -> infix(Role.LIKE, "rlike", index, 1);
            case "similar" -> tokens.is(index + 1, "to") ? infix(Role.LIKE, "rlike", index, 2) : index;
            case "overlaps" -> infix(Role.COMPARISON, word, index, 1);
            case "div", "xor" -> infix(Role.ARITHMETIC, word, index, 1);
            case "mod" -> infix(Role.ARITHMETIC, "%", index, 1);
            case "escape", "uescape" -> tokens.after(index + 1);
            case "collate" -> tokens.is(index + 2, ".") ? index + 4 : index + 2;
            case "at" ->
                tokens.is(index + 1, "time", "zone")
                        ? infix(Role.ARITHMETIC, "at time zone", index, 3)
                        : tokens.is(index + 1, "local") ? index + 2 : index;
            case "operator" -> tokens.is(index + 1, "(") ? namedOperator(index) : index;
            default -> index;
        };
    }

    private int namedOperator(int index) {
        int end = tokens.after(index + 1);
        String symbol = tokens.text(end - 2);
        return infix(symbol.equals("=") ? Role.COMPARISON : Role.ARITHMETIC, symbol, index, end - index);
    }

    private int infix(Role role, String name, int index, int length) {
        return feed.add(role, name, null, index, index + length);
    }

    private int negatedLike(String name, int index) {
        feed.add(Role.NOT, index);
        return infix(Role.LIKE, name, index, 1);
    }

    private int not(int index, int to) {
        return switch (tokens.key(index + 1)) {
            case "null" -> test("is null", true, index, index + 2);
            case "in", "between", "like", "ilike", "rlike", "regexp", "similar", "glob" ->
                index + 2 < to ? word(feed.add(Role.NOT, index), to) : index;
            default -> index;
        };
    }

    private int is(int index, int to) {
        boolean negated = tokens.is(index + 1, "not");
        int what = negated ? index + 2 : index + 1;
        if (what >= to) {
            return index;
        }
        String word = tokens.key(what);
        return switch (word) {
            case "null", "unknown" -> test("is null", negated, index, what + 1);
            case "distinct" ->
                tokens.is(what + 1, "from") ? feed.add(Role.COMPARISON, same(!negated), null, index, what + 2) : index;
            case "json", "of", "normalized", "nfc", "nfd", "nfkc", "nfkd", "document" ->
                test("is ".concat(word), negated, index, testEnd(what + 1, to));
            case "true", "false" -> feed.add(Role.COMPARISON, same(negated), null, index, what);
            default -> tokens.isHole(what) ? feed.add(Role.COMPARISON, same(negated), null, index, what) : index;
        };
    }

    private static String same(boolean negated) {
        return negated ? "not <=>" : "<=>";
    }

    private int testEnd(int from, int to) {
        int end = from;
        while (end < to
                && switch (tokens.key(end)) {
                    case "(", "value", "scalar", "array", "object", "with", "without", "unique", "keys", "normalized" ->
                        true;
                    default -> false;
                }) {
            end = tokens.after(end);
        }
        return end;
    }

    /** Shows any test with no second operand as IS NULL. */
    private int test(String name, boolean negated, int from, int to) {
        feed.add(Role.IS, from);
        if (negated) {
            feed.add(Role.NOT, from);
        }
        return feed.add(Role.OPERAND, name, null, from, to);
    }

    private int cast(int index, int to) {
        if (index + 1 >= to || !tokens.isName(index + 1)) {
            return index;
        }
        int end = Math.min(Types.end(tokens, index + 1), to);
        return applied("cast", Types.word(tokens, index + 1, end), end);
    }

    private int field(int index, int to) {
        int key = index + 1;
        if (key >= to) {
            return index;
        } else if (tokens.is(key, "*")) {
            int end = StarModifiers.read(tokens, List.of(), key + 1, to).end();
            feed.addSuffix(new Suffix.AllFields(tokens.end(end - 1)));
            return end;
        } else if (tokens.is(key, "[")) {
            return subscript(key);
        } else if (tokens.kind(key) == Kind.SYMBOL) {
            return index;
        } else if (tokens.is(key + 1, "(") && !tokens.is(key + 2, "+", ")")) {
            int end = tokens.after(key + 1);
            feed.addSuffix(new Suffix.Method(new Range(key, end), tokens.end(end - 1)));
            return end;
        }
        return applied("field", Constants.literal(tokens, key, key + 1), key + 1);
    }

    private int path(int index, int to) {
        return warehouse.has(Syntax.COLON_PATHS) ? field(index, to) : index;
    }

    private int subscript(int open) {
        Range inside = tokens.inside(open);
        int end = inside.to() + 1;
        if (inside.size() == 1 && tokens.is(inside.from(), "*")) {
            return applied("field", Constants.literal(tokens, inside.from(), inside.to()), end);
        }
        List<Range> indexes = switch (tokens.key(inside.from())) {
            case "offset", "ordinal", "safe_offset", "safe_ordinal" ->
                List.of(tokens.is(open + 2, "(") ? tokens.inside(open + 2) : inside);
            default -> warehouse.has(Syntax.COLON_PATHS) && !isSlice(inside) ? List.of(inside) : bounds(inside);
        };
        feed.addSuffix(new Suffix.Subscript(indexes, tokens.end(end - 1)));
        return end;
    }

    private boolean isSlice(Range inside) {
        return !tokens.isName(tokens.find(":", inside.from(), inside.to()) + 1);
    }

    private List<Range> bounds(Range inside) {
        return tokens.split(inside, ":");
    }

    private int applied(String function, Expr argument, int end) {
        feed.addSuffix(new Suffix.Applied(function, argument, tokens.end(end - 1)));
        return end;
    }
}
