package dev.costlint.lint.gate;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Report;
import dev.costlint.lint.Scope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Pairs one project's findings with earlier ones, each with at most one, the surest pairs first. */
final class Matching {
    private final Scope scope;
    private final List<Diagnostic> diagnostics;
    private final List<Known> current;
    private final Set<Known> unmatched;
    private final Map<Integer, Known> earlierByIndex = new HashMap<>();

    Matching(Report report, Collection<Known> earlier) {
        this.scope = report.scopes().get(0);
        this.diagnostics = report.diagnostics();
        this.current = diagnostics.stream().map(Known::of).toList();
        this.unmatched = new LinkedHashSet<>(earlier);
        Function<Known, String> code = known -> known.fingerprint().code();
        Function<Known, String> subject = known -> known.fingerprint().subject();
        Function<Known, String> both = known -> code.apply(known) + subject.apply(known);
        // An edit of the faulty line keeps a finding's subject, and renaming an input keeps its code.
        for (Function<Known, String> trait : List.of(both, subject, code)) {
            pair(known -> true, known -> true, known -> ownerNow(known) + trait.apply(known) + known.relation());
        }
        // What is left of a model that is gone may now be in one that had no findings, under its new name.
        Set<String> owners = earlier.stream().map(this::ownerNow).collect(Collectors.toSet());
        for (Function<Known, String> trait : List.of(both, code)) {
            pair(
                    known -> known.relation() == null && scope.isGone(ownerNow(known)),
                    known -> !owners.contains(known.owner()),
                    trait);
        }
    }

    private String ownerNow(Known known) {
        return scope.renames().getOrDefault(known.owner(), known.owner());
    }

    private void pair(Predicate<Known> earlier, Predicate<Known> later, Function<Known, String> key) {
        Map<String, List<Known>> byKey = unmatched.stream()
                .filter(earlier)
                .collect(Collectors.groupingBy(key, Collectors.toCollection(ArrayList::new)));
        // Of several equal findings, those that are no worse take their partners first.
        for (boolean evenWorse : List.of(false, true)) {
            for (int at = 0; at < current.size(); at++) {
                Known now = current.get(at);
                List<Known> candidates =
                        earlierByIndex.containsKey(at) || !later.test(now) ? null : byKey.get(key.apply(now));
                Known match = candidates == null
                        ? null
                        : candidates.stream()
                                .filter(candidate -> evenWorse || !now.isWorseThan(candidate))
                                .reduce((least, other) -> least.isWorseThan(other) ? other : least)
                                .orElse(null);
                if (candidates != null && match != null) {
                    candidates.remove(match);
                    unmatched.remove(match);
                    earlierByIndex.put(at, match);
                }
            }
        }
    }

    /** Returns the findings that are new, and those that are worse with words that say how. */
    List<Diagnostic> regressions() {
        List<Diagnostic> regressions = new ArrayList<>();
        for (int at = 0; at < current.size(); at++) {
            Known earlier = earlierByIndex.get(at);
            if (earlier == null) {
                regressions.add(diagnostics.get(at));
            } else if (current.get(at).isWorseThan(earlier)) {
                regressions.add(current.get(at).worsened(diagnostics.get(at), earlier));
            }
        }
        return regressions;
    }

    List<Known> current() {
        return current;
    }

    /** Returns each earlier finding that is still there: as it is now, unless it is worse. */
    List<Known> surviving() {
        List<Known> surviving = new ArrayList<>();
        earlierByIndex.forEach(
                (at, earlier) -> surviving.add(current.get(at).isWorseThan(earlier) ? earlier : current.get(at)));
        return surviving;
    }

    Set<Known> unmatched() {
        return unmatched;
    }
}
