package dev.costlint.project;

import dev.costlint.source.Content;
import dev.costlint.source.Place;
import java.util.List;

/** Something that kept a file from being read in full. No text holds a secret. */
public record Problem(Kind kind, Place place, String message, String help, List<Place> related) {
    public enum Kind {
        /** dbt would certainly refuse it too. */
        INVALID,
        /** Our own gap or limit, or the result of something unknown. */
        GAP
    }

    public Problem(Kind kind, Place place, String message, String help) {
        this(kind, place, message, help, List.of());
    }

    public static Problem unreadable(String path, Content.Unreadable content) {
        return new Problem(
                Kind.GAP,
                Place.startOf(path),
                "the file " + content.cause(),
                "repair the file, or name it in .dbtignore");
    }
}
