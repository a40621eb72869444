package dev.costlint.jinja.value;

import dev.costlint.source.Placeholder;
import org.jspecify.annotations.Nullable;

/**
 * A value that only a real run has. Attributes, items, calls, filters and arithmetic on it give it back, it prints as
 * its placeholder's word, and a loop over it runs once.
 *
 * @param what what it is, in words, such as "the result of run_query"
 * @param missingPackage the package whose absence made it unknown
 * @param oncePer for a loop over it, words that complete "once per ..."
 * @param truth how a branch takes it: true for a value, false for a comparison with one
 */
public record Unknown(
        Placeholder placeholder,
        String what,
        @Nullable String missingPackage,
        @Nullable String oncePer,
        boolean truth) {
    public static Unknown of(Placeholder placeholder, String what) {
        return new Unknown(placeholder, what, null, null, true);
    }

    public Unknown withMissingPackage(String name) {
        return new Unknown(placeholder, what, name, oncePer, truth);
    }

    public Unknown withOncePer(String words) {
        return new Unknown(placeholder, what, missingPackage, words, truth);
    }

    public Unknown withTruth(boolean assumed) {
        return assumed == truth ? this : new Unknown(placeholder, what, missingPackage, oncePer, assumed);
    }

    /** Returns the first of the values that is itself unknown. */
    public static @Nullable Unknown among(Iterable<?> values) {
        for (Object value : values) {
            if (value instanceof Unknown unknown) {
                return unknown;
            }
        }
        return null;
    }
}
