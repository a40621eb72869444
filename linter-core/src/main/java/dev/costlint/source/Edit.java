package dev.costlint.source;

import java.util.Collection;
import java.util.Comparator;

/** A text to put in place of another. */
public record Edit(Place place, String text) {
    /** Returns a file's text with edits that do not overlap. */
    public static String apply(String text, Collection<Edit> edits) {
        StringBuilder edited = new StringBuilder(text);
        edits.stream()
                .sorted(Comparator.comparingInt((Edit edit) -> edit.place().start())
                        .reversed())
                .forEach(edit ->
                        edited.replace(edit.place().start(), edit.place().end(), edit.text()));
        return edited.toString();
    }

    public boolean touches(Edit other) {
        return place.start() <= other.place.end() && other.place.start() <= place.end();
    }
}
