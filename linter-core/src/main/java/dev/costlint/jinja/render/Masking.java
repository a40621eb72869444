package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Markup;
import java.util.List;

/**
 * Hides what Jinjava's scanner would misread, keeping every offset: it takes the braces that close a nested dict for
 * the end of an expression, misses an {@code endraw} that has a sign, and starts a comment inside a tag.
 */
final class Masking {
    private Masking() {}

    static String apply(String text, int start, int end, List<Markup> markups) {
        char[] masked = new char[end - start];
        text.getChars(start, end, masked, 0);
        int rawStart = -1;
        for (Markup markup : markups) {
            if (rawStart >= 0) {
                blank(masked, rawStart - start, markup.start() - start);
            }
            blank(masked, markup.start() + 2 - start, markup.end() - 2 - start);
            rawStart = markup.name().equals("raw") ? markup.end() : -1;
        }
        return new String(masked);
    }

    /** Signs go too: Jinjava's trimming reaches across comments and has another idea of white space. */
    private static void blank(char[] masked, int from, int to) {
        for (int at = from; at < to; at++) {
            switch (masked[at]) {
                case '{', '}', '%', '#', '\'', '"', '\\', '-', '+', '\u0085', '\u00a0', '\u2007', '\u202f' ->
                    masked[at] = ' ';
                default -> {}
            }
        }
    }
}
