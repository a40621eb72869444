package dev.costlint.sql.parse;

import dev.costlint.plan.Plan.Join;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;

/** Reads the keywords of a join. */
final class JoinWords {
    private static final int MAX_WORDS = 5;

    private final Tokens tokens;
    private final boolean semiJoins;

    JoinWords(Tokens tokens, Warehouse warehouse) {
        this.tokens = tokens;
        this.semiJoins = warehouse.has(Syntax.SEMI_JOINS) || !warehouse.isKnown();
    }

    /** Returns the index after the keywords or comma that start a join at an index, or that index where none does. */
    int end(int from) {
        if (tokens.is(from, ",")) {
            return from + 1;
        }
        int index = from;
        while (index < from + MAX_WORDS && isQualifier(tokens.key(index), index == from)) {
            index++;
        }
        return tokens.is(index, "join") || (index > from && tokens.is(index, "apply")) ? index + 1 : from;
    }

    private boolean isQualifier(String word, boolean first) {
        return switch (word) {
            case "natural", "inner", "left", "right", "full", "outer", "cross", "asof", "positional", "directed" ->
                true;
            case "semi", "anti" -> semiJoins || !first;
            default -> false;
        };
    }

    Note.JoinHead head(int from, int to) {
        Join.Kind kind = Join.Kind.INNER;
        boolean natural = false;
        boolean conditional = true;
        for (int index = from; index < to; index++) {
            String word = tokens.key(index);
            natural |= word.equals("natural");
            conditional &= switch (word) {
                case ",", "cross", "natural", "positional", "apply" -> false;
                default -> true;
            };
            if (kind != Join.Kind.NEAREST) {
                kind = switch (word) {
                    case "left" -> Join.Kind.LEFT;
                    case "right" -> Join.Kind.RIGHT;
                    case "full" -> Join.Kind.FULL;
                    case "semi" -> Join.Kind.SEMI;
                    case "anti" -> Join.Kind.ANTI;
                    case "asof", "positional" -> Join.Kind.NEAREST;
                    case "outer" -> kind == Join.Kind.INNER ? Join.Kind.LEFT : kind;
                    default -> kind;
                };
            }
        }
        return new Note.JoinHead(kind, natural, conditional, tokens.is(to - 1, "apply"));
    }
}
