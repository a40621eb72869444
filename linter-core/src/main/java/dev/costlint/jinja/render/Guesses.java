package dev.costlint.jinja.render;

import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The unknowns that shaped a render. One that was turned into text counts only if that text is in the output. */
final class Guesses {
    private record Origin(String word, Place place) {}

    private final Set<Guess> made = new LinkedHashSet<>();
    private final Map<String, Set<Guess>> spelled = new LinkedHashMap<>();

    void add(Guess guess) {
        made.add(guess);
    }

    void spelled(Unknown unknown, Place place) {
        if (!unknown.placeholder().isSymbolic()) {
            spelled.computeIfAbsent(unknown.placeholder().word(), unused -> new LinkedHashSet<>())
                    .add(new Guess(place, unknown, Guess.Use.PRINTED));
        }
    }

    /** Many unknowns share a word, so the source map says which one it is, unless an operation lost the trail. */
    void findIn(Rendered output) {
        if (spelled.isEmpty()) {
            return;
        }
        Map<String, Set<Place>> sources = new HashMap<>();
        for (Origin origin : origins(output)) {
            sources.computeIfAbsent(origin.word(), unused -> new HashSet<>()).add(origin.place());
        }
        spelled.forEach((word, guesses) -> {
            Set<Place> places = sources.getOrDefault(word, Set.of());
            Set<Place> unexplained = new HashSet<>(places);
            guesses.forEach(guess -> unexplained.remove(guess.place()));
            for (Guess guess : guesses) {
                if (!unexplained.isEmpty() || places.contains(guess.place())) {
                    made.add(guess);
                }
            }
        });
    }

    private static List<Origin> origins(Rendered output) {
        List<Origin> origins = new ArrayList<>();
        Matcher word = Words.PATTERN.matcher(output.text());
        while (word.find()) {
            origins.add(new Origin(
                    word.group().toLowerCase(Locale.ROOT),
                    output.pieceAt(word.start()).source()));
        }
        return origins;
    }

    List<Guess> all() {
        return List.copyOf(made);
    }

    /** Compiled only once a render has printed an unknown. */
    private static final class Words {
        static final Pattern PATTERN = Pattern.compile("costlint_[a-z]{1,16}_\\d+_", Pattern.CASE_INSENSITIVE);
    }
}
