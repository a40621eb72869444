package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Tokens;

/** Reads the name of a type. */
final class Types {
    private Types() {}

    /** Returns the index after the type that starts at an index. */
    static int end(Tokens tokens, int from) {
        int index = from + 1;
        while (tokens.is(index, ".") && tokens.isName(index + 1)) {
            index += 2;
        }
        while (true) {
            if (tokens.is(index, "(") || (tokens.is(index, "<") && tokens.after(index) > index + 1)) {
                index = tokens.after(index);
            } else if (isArrayMark(tokens, from, index)) {
                index = tokens.after(index);
            } else if (tokens.is(index + 1, "time", "zone") && tokens.key(index).startsWith("with")) {
                index += 3;
            } else if (tokens.is(index, "with", "local")) {
                index += 4;
            } else if (continues(tokens, from, index)) {
                index++;
            } else {
                return Math.min(index, tokens.count());
            }
        }
    }

    /** After a semi-structured type, {@code [0]} is a subscript and not a size. */
    private static boolean isArrayMark(Tokens tokens, int from, int index) {
        return tokens.is(index, "[", "]")
                || (tokens.is(index, "[")
                        && tokens.kind(index + 1) == Tokens.Kind.NUMBER
                        && !tokens.is(from, "array")
                        && !tokens.is(from, "variant"));
    }

    private static boolean continues(Tokens tokens, int from, int index) {
        return switch (tokens.key(index)) {
            case "precision" -> tokens.is(index - 1, "double");
            case "varying" -> true;
            case "character", "char" -> tokens.is(index - 1, "national");
            case "year", "month", "day", "hour", "minute", "second" ->
                tokens.is(from, "interval") && (tokens.is(index + 1, "to") || tokens.is(index - 1, "to"));
            case "to" -> tokens.is(from, "interval");
            default -> false;
        };
    }

    /** Returns a type as a word, without its size or its parameters. */
    static Expr word(Tokens tokens, int from, int to) {
        Placeholder placeholder = tokens.placeholder(from);
        if (placeholder != null) {
            return new Expr.Unknown(placeholder, tokens.span(from, to));
        }
        String name = tokens.text(from);
        for (int index = from + 1; index < to && !name.equals("interval"); index = tokens.after(index)) {
            if (tokens.is(index, "[")) {
                name = "array";
            } else if (tokens.isName(index)) {
                name = tokens.is(index - 1, ".") ? tokens.text(index) : String.join(" ", name, tokens.text(index));
            }
        }
        return new Expr.Word(name, tokens.span(from, to));
    }
}
