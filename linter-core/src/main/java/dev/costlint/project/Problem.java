package dev.costlint.project;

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
}
