package dev.costlint.analysis;

import dev.costlint.source.Place;
import java.util.stream.Stream;

/** SQL that stands in a model's file just as it is rendered, so that a fix can edit it. */
public record Verbatim(Place place, String text) {
    /** Returns whether it can be replaced as a whole: it has no comment, and closes the brackets that it opens. */
    public boolean isSelfContained() {
        int depth = 0;
        for (int at = 0; at < text.length() && depth >= 0; at++) {
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
        }
        return depth == 0 && Stream.of("--", "/*", "//", "#").noneMatch(text::contains);
    }
}
