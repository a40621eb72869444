package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Expr.Literal;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Tokens;

/** Makes the literals of tokens. */
final class Constants {
    private Constants() {}

    /** Returns the index after a run of strings, which are one string. */
    static int stringsEnd(Tokens tokens, int from, int to) {
        int end = from + 1;
        while (end < to && tokens.kind(end) == Tokens.Kind.STRING) {
            end++;
        }
        return end;
    }

    /** Returns a number, a run of strings, or a word as a string; or else the placeholder that it holds. */
    static Expr literal(Tokens tokens, int from, int to) {
        Span span = tokens.span(from, to);
        for (int index = from; index < to; index++) {
            Placeholder placeholder = tokens.placeholder(index);
            if (placeholder != null) {
                return new Expr.Unknown(placeholder, span);
            }
        }
        Literal.Type type = tokens.kind(from) == Tokens.Kind.NUMBER ? Literal.Type.NUMBER : Literal.Type.STRING;
        if (to == from + 1) {
            return new Literal(type, tokens.text(from), span);
        }
        StringBuilder value = new StringBuilder();
        for (int index = from; index < to; index++) {
            value.append(tokens.text(index));
        }
        return new Literal(type, value.toString(), span);
    }
}
