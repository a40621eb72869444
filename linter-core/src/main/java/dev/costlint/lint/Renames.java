package dev.costlint.lint;

import com.google.common.collect.Sets;
import dev.costlint.memo.Query;
import dev.costlint.plan.Columns;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Pairs removed models with added ones. */
final class Renames {
    /** The share of their word pairs that two texts must have in common. */
    private static final double SIMILAR = 0.5;

    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern CONFIG = Pattern.compile("\\{\\{-?\\s*config\\s*\\(.*?\\)\\s*-?}}", Pattern.DOTALL);

    /** A model that is in only one of the revisions, and the evidence of which other it is. */
    private record Candidate(Node node, Set<String> wordPairs, List<String> columns, Set<NodeId> readers) {}

    private record Match(Candidate before, Candidate after, double score) {}

    /** One revision of a project. */
    record Side(Query query, Graph graph) {}

    private Renames() {}

    static List<Overview.Rename> between(Side before, Side after, Set<NodeId> declaredNow) {
        List<Candidate> removed = candidates(before, id -> !declaredNow.contains(id));
        List<Candidate> added = removed.isEmpty()
                ? List.of()
                : candidates(after, id -> before.graph().node(id) == null);
        List<Match> matches = new ArrayList<>();
        for (Candidate old : removed) {
            for (Candidate now : added) {
                double score = score(old, now);
                if (score >= SIMILAR) {
                    matches.add(new Match(old, now, score));
                }
            }
        }
        matches.sort(Comparator.comparingDouble(Match::score).reversed());
        Set<NodeId> taken = new HashSet<>();
        List<Overview.Rename> renames = new ArrayList<>();
        for (Match match : matches) {
            Node old = match.before().node();
            Node now = match.after().node();
            if (!taken.contains(old.id()) && taken.add(now.id())) {
                taken.add(old.id());
                renames.add(new Overview.Rename(old, now));
            }
        }
        return renames;
    }

    private static double score(Candidate old, Candidate now) {
        int all = Sets.union(old.wordPairs(), now.wordPairs()).size();
        double text = all == 0
                ? 0
                : Sets.intersection(old.wordPairs(), now.wordPairs()).size() / (double) all;
        boolean sameShape = !old.columns().isEmpty()
                && old.columns().equals(now.columns())
                && !old.node().parents().isEmpty()
                && Set.copyOf(old.node().parents()).equals(Set.copyOf(now.node().parents()));
        boolean refMoved = !Collections.disjoint(old.readers(), now.readers());
        boolean sameRelation = old.node().relation() != null
                && old.node().relation().equals(now.node().relation());
        return text + (sameShape ? SIMILAR : 0) + (refMoved ? SIMILAR : 0) + (sameRelation ? 4 : 0);
    }

    private static List<Candidate> candidates(Side side, Predicate<NodeId> isOnlyHere) {
        List<Candidate> candidates = new ArrayList<>();
        for (Node node : side.graph().nodes()) {
            if (node.id().kind() == NodeId.Kind.MODEL && !node.installed() && isOnlyHere.test(node.id())) {
                Columns columns = side.graph().summary(node).relation().table().columns();
                Set<NodeId> readers =
                        side.graph().children(node).stream().map(Node::id).collect(Collectors.toSet());
                candidates.add(new Candidate(
                        node,
                        wordPairs(side.query().file(node.place().path())),
                        columns.complete() ? columns.names() : List.of(),
                        readers));
            }
        }
        return candidates;
    }

    private static Set<String> wordPairs(@Nullable SourceFile file) {
        Set<String> pairs = new HashSet<>();
        String previous = "";
        Matcher words = WORD.matcher(
                file == null ? "" : CONFIG.matcher(file.text()).replaceAll("").toLowerCase(Locale.ROOT));
        while (words.find()) {
            pairs.add(previous + " " + words.group());
            previous = words.group();
        }
        return pairs;
    }
}
