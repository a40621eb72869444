package dev.costlint.lint;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests the name that was probably meant. */
public final class Spelling {
    private Spelling() {}

    /** Returns words to follow an unknown name, such as " (did you mean `--format`?)", or none where nothing is near. */
    public static String suggestion(String typed, Collection<String> known) {
        String lower = typed.toLowerCase(Locale.ROOT);
        Function<String, Integer> distance = name -> name.contains(lower) && lower.length() > 3
                ? 1
                : LevenshteinDistance.getDefaultInstance().apply(lower, name);
        return known.stream()
                .min(Comparator.comparing(distance))
                .filter(name -> distance.apply(name) <= Math.max(2, typed.length() / 3))
                .map(name -> " (did you mean `" + name + "`?)")
                .orElse("");
    }
}
