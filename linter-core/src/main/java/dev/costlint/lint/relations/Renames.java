package dev.costlint.lint.relations;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.source.Content;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Pairs removed nodes with added ones. */
final class Renames {
    /** The share of its word pairs that the longer of two texts must have in common with the other, as for git. */
    private static final double SIMILAR = 0.5;

    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern CONFIG = Pattern.compile("\\{\\{-?\\s*config\\s*\\(.*?\\)\\s*-?}}", Pattern.DOTALL);

    /** A node that is in only one of the revisions, and the evidence of which other it is. */
    private record Candidate(Node node, Set<String> wordPairs, Supplier<List<String>> columns, Set<NodeId> readers) {}

    private record Match(Candidate before, Candidate after, double score) {}

    private final Map<NodeId, Node> successors = new HashMap<>();
    private final Set<NodeId> taken = new HashSet<>();

    private Renames() {}

    /** Returns what each renamed node is now, by its earlier id. */
    static Map<NodeId, Node> between(Revision before, Revision after) {
        List<Candidate> removed = candidates(before, after);
        List<Candidate> added = removed.isEmpty() ? List.of() : candidates(after, before);
        Renames renames = new Renames();
        // The sure pairs come first, which spares a change of many names from comparing each with each.
        renames.pairEqual(removed, added, one -> one.node().relation());
        renames.pairEqual(removed, added, one -> one.node().label());
        renames.pairEqual(removed, added, one -> Claims.unversioned(one.node()));
        renames.pairEqual(
                removed,
                added,
                one -> one.wordPairs().isEmpty()
                        ? null
                        : List.of(one.node().id().kind(), one.wordPairs()));
        renames.pairSimilar(renames.free(removed), renames.free(added));
        return renames.successors;
    }

    private List<Candidate> free(List<Candidate> candidates) {
        return candidates.stream()
                .filter(one -> !taken.contains(one.node().id()))
                .toList();
    }

    private void pair(Candidate old, Candidate now) {
        if (!taken.contains(old.node().id()) && taken.add(now.node().id())) {
            taken.add(old.node().id());
            successors.put(old.node().id(), now.node());
        }
    }

    private void pairEqual(
            List<Candidate> removed, List<Candidate> added, Function<Candidate, @Nullable Object> trait) {
        Map<@Nullable Object, Deque<Candidate>> byTrait = new HashMap<>();
        free(added)
                .forEach(now -> byTrait.computeIfAbsent(trait.apply(now), unused -> new ArrayDeque<>())
                        .add(now));
        byTrait.remove(null);
        for (Candidate old : free(removed)) {
            Deque<Candidate> same = byTrait.get(trait.apply(old));
            if (same != null && !same.isEmpty()) {
                pair(old, same.pop());
            }
        }
    }

    private void pairSimilar(List<Candidate> removed, List<Candidate> added) {
        List<Match> matches = new ArrayList<>();
        for (Candidate old : removed) {
            for (Candidate now : added) {
                double score = old.node().id().kind() == now.node().id().kind() ? score(old, now) : 0;
                if (score >= SIMILAR) {
                    matches.add(new Match(
                            old,
                            now,
                            score + likeness(old.node().label(), now.node().label())));
                }
            }
        }
        matches.sort(Comparator.comparingDouble(Match::score).reversed());
        matches.forEach(match -> pair(match.before(), match.after()));
    }

    /** Where a model is renamed and copied at once, the nearer name is the rename. */
    private static double likeness(String one, String other) {
        return 1
                - LevenshteinDistance.getDefaultInstance().apply(one, other)
                        / (double) Math.max(one.length(), other.length());
    }

    private static double score(Candidate old, Candidate now) {
        int longer =
                Math.max(1, Math.max(old.wordPairs().size(), now.wordPairs().size()));
        double text = Sets.intersection(old.wordPairs(), now.wordPairs()).size() / (double) longer;
        boolean sameShape = !old.node().parents().isEmpty()
                && Set.copyOf(old.node().parents()).equals(Set.copyOf(now.node().parents()))
                && !old.columns().get().isEmpty()
                && old.columns().get().equals(now.columns().get());
        boolean refMoved = !Collections.disjoint(old.readers(), now.readers());
        return text + (sameShape ? SIMILAR : 0) + (refMoved ? SIMILAR : 0);
    }

    private static List<Candidate> candidates(Revision side, Revision other) {
        Map<NodeId, Candidate> candidates = new LinkedHashMap<>();
        for (Node node : side.nodes()) {
            if (node.id().kind() != NodeId.Kind.SOURCE && !node.installed() && other.node(node.id()) == null) {
                Supplier<List<String>> columns = Suppliers.memoize(
                        () -> Objects.requireNonNullElse(side.columns().of(node.id()), List.of()));
                candidates.put(node.id(), new Candidate(node, wordPairs(side.query(), node), columns, new HashSet<>()));
            }
            for (NodeId parent : node.parents()) {
                Candidate read = candidates.get(parent);
                if (read != null) {
                    read.readers().add(node.id());
                }
            }
        }
        return List.copyOf(candidates.values());
    }

    private static Set<String> wordPairs(Query query, Node node) {
        String path = node.place().path();
        Content content = node.id().kind() == NodeId.Kind.SEED ? query.head(path) : query.read(path);
        String text = content instanceof Content.Text read ? read.file().text() : "";
        Set<String> pairs = new HashSet<>();
        String previous = "";
        Matcher words = WORD.matcher(CONFIG.matcher(text).replaceAll("").toLowerCase(Locale.ROOT));
        while (words.find()) {
            pairs.add(previous + " " + words.group());
            previous = words.group();
        }
        return pairs;
    }
}
