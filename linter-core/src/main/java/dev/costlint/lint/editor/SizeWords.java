package dev.costlint.lint.editor;

import dev.costlint.analysis.summary.Size;

/** A size in a few words. */
final class SizeWords {
    private SizeWords() {}

    static String of(Size size) {
        Long rows = size.rows();
        if (rows != null && size.isMeasured()) {
            return Size.words(rows) + " rows";
        }
        return switch (size.level()) {
            case SMALL -> "small";
            case UNKNOWN -> "size unknown";
            case LARGE -> "large";
        };
    }
}
