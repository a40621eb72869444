package dev.costlint.jinja;

import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of rendered text and where it came from.
 *
 * @param start its offset in the rendered text
 * @param source for literal text, exactly that text; else the whole {@code {{ }}} that printed it or the expression
 *     that built it
 */
public record Piece(
        int start,
        int length,
        Place source,
        boolean literal,
        @Nullable Frame frame) {}
