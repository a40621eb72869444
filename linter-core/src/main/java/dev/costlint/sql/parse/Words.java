package dev.costlint.sql.parse;

import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells what a token is from its neighbours, since few words are reserved in every dialect. */
public final class Words {
    /** Words that are never an operand's first or last token. */
    private static final Set<String> CONNECTIVES = Set.of(
            "select",
            "distinct",
            "from",
            "where",
            "by",
            "having",
            "join",
            "on",
            "using",
            "as",
            "and",
            "or",
            "is",
            "in",
            "like",
            "ilike",
            "between",
            "when",
            "then",
            "else",
            "union",
            "intersect",
            "asc",
            "desc");

    private Words() {}

    public static boolean isConnective(String key) {
        return CONNECTIVES.contains(key);
    }

    static boolean startsOperand(Tokens tokens, int index) {
        String key = tokens.key(index);
        return switch (tokens.kind(index)) {
            case NONE -> false;
            case SYMBOL -> key.equals("(") || key.equals("[") || key.equals("{");
            case WORD -> !isConnective(key) && !key.equals("end");
            default -> true;
        };
    }

    static boolean endsOperand(Tokens tokens, int index) {
        String key = tokens.key(index);
        return switch (tokens.kind(index)) {
            case NONE -> false;
            case SYMBOL -> key.equals(")") || key.equals("]") || key.equals("}") || isStar(tokens, index);
            case WORD ->
                switch (key) {
                    case "not", "case", "interval" -> false;
                    case "asc", "desc" -> true;
                    default -> !isConnective(key);
                };
            default -> true;
        };
    }

    /** Returns whether a token is a star that stands for columns, not a multiplication. */
    static boolean isStar(Tokens tokens, int index) {
        return tokens.is(index, "*")
                && switch (tokens.key(index - 1)) {
                    case "select", "distinct", "all", ",", ".", "(", "struct" -> true;
                    default -> tokens.is(index - 2, "top") || tokens.isHole(index - 1);
                };
    }

    static boolean isSetOperator(Tokens tokens, int index) {
        return switch (tokens.key(index)) {
            case "union", "intersect" -> !tokens.is(index - 1, "as");
            case "except", "minus" ->
                !tokens.is(index - 1, "as")
                        && (tokens.is(index + 1, "all")
                                || tokens.is(index + 1, "distinct")
                                || tokens.is(index + 1, "by")
                                || (startsQuery(tokens, index + 1) && !tokens.is(index + 1, "from"))
                                || holdsQuery(tokens, index + 1)
                                || (!tokens.is(index - 1, "*") && isHiddenQuery(tokens, index + 1)));
            default -> false;
        };
    }

    private static boolean isHiddenQuery(Tokens tokens, int index) {
        return tokens.isHole(index) || (tokens.is(index, "(") && tokens.isHole(index + 1));
    }

    /** Returns whether a token is a word that starts a query. */
    static boolean startsQuery(Tokens tokens, int index) {
        return switch (tokens.key(index)) {
            case "select", "with", "from" -> true;
            case "values" -> startsOperand(tokens, index + 1) || tokens.is(index + 1, "-");
            case "table" -> tokens.isName(index + 1);
            case "pivot", "unpivot", "pivot_wider", "pivot_longer" -> startsOperand(tokens, index + 1);
            default -> false;
        };
    }

    /** Returns whether a token is a bracket around a query. */
    public static boolean holdsQuery(Tokens tokens, int open) {
        if (!tokens.is(open, "(")) {
            return false;
        }
        Range inside = tokens.inside(open);
        int first = inside.from();
        if (startsQuery(tokens, first)) {
            return true;
        }
        int second = tokens.after(first);
        if (tokens.isHole(first)) {
            return isSetOperator(tokens, second)
                    || tokens.is(second, "select")
                    || tokens.is(second, "with")
                    || tokens.is(second, "where");
        }
        if (!tokens.is(first, "(")) {
            return false;
        }
        return switch (tokens.key(second)) {
            case ")", "order", "limit", "offset", "fetch", "|>" -> holdsQuery(tokens, first);
            default -> isSetOperator(tokens, second);
        };
    }

    /** Returns the first placeholder outside brackets that may stand for any stretch of SQL. */
    public static @Nullable Placeholder firstHole(Tokens tokens, Range range) {
        for (int index = range.from(); index < range.to(); index = tokens.after(index)) {
            if (tokens.isHole(index)) {
                return tokens.placeholder(index);
            }
        }
        return null;
    }
}
