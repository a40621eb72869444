package dev.costlint.jinja.syntax;

/**
 * A tag, an expression or a comment, with its delimiters.
 *
 * @param name a tag's name, and otherwise empty
 * @param codeStart where the code starts, after the delimiter, its sign and the name
 * @param codeEnd where the code ends, before the sign and the delimiter
 */
public record Markup(
        Kind kind,
        String name,
        int start,
        int end,
        int codeStart,
        int codeEnd,
        boolean trimsBefore,
        boolean trimsAfter) {
    public enum Kind {
        TAG,
        EXPRESSION,
        COMMENT
    }
}
