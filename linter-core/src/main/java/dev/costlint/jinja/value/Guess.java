package dev.costlint.jinja.value;

import dev.costlint.source.Place;

/** A place where an unknown shaped the output. */
public record Guess(Place place, Unknown unknown, Use use) {
    public enum Use {
        /** Its placeholder is in the output. */
        PRINTED,
        /** It decided an {@code if}, inline or not, or an {@code and} or {@code or}. */
        BRANCH,
        /** A loop ran over it. */
        LOOP
    }
}
