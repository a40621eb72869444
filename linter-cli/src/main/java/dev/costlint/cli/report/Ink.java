package dev.costlint.cli.report;

import com.google.common.base.CharMatcher;
import dev.costlint.lint.Severity;

/** Colours text for a terminal, and keeps what users wrote from steering it. */
record Ink(boolean colour) {
    static final String BOLD = "1";
    static final String MARGIN = "1;34";

    static String of(Severity severity) {
        return switch (severity) {
            case ERROR -> "1;31";
            case WARNING -> "1;33";
            case INFO -> "1;36";
        };
    }

    String paint(String style, String text) {
        return colour ? "\u001b[" + style + "m" + plain(text) + "\u001b[0m" : plain(text);
    }

    /** Returns the text with each control character as a space, which keeps its columns. */
    static String plain(String text) {
        return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
    }
}
