package dev.costlint.lint;

import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fingerprints a project's findings. Users store the results, so a change to what is hashed needs a new version of the
 * baseline. It reads only declarations and text, so that checking one file gives the same as checking all.
 */
final class Fingerprints {
    /** How much of a file stands for a finding that has no range in it. */
    private static final int OPENING = 200;

    /** More models with the same parents than this are told apart by name, since each is compared with the rest. */
    private static final int MOST_SIBLINGS = 64;

    /** Words that formatters add and remove. */
    private static final Set<String> OPTIONAL = Set.of("as", "asc", "inner", "outer");

    private final Query query;
    private final Map<Set<NodeId>, List<Node>> byParents = new HashMap<>();
    private final Map<String, String> wordsByPath = new HashMap<>();
    private final Map<String, Integer> seen = new HashMap<>();

    Fingerprints(Query query, List<Node> nodes) {
        this.query = query;
        for (Node node : nodes) {
            if (node.hasSql() && node.enabled()) {
                byParents
                        .computeIfAbsent(Set.copyOf(node.parents()), unused -> new ArrayList<>(1))
                        .add(node);
            }
        }
    }

    /** Takes findings in the order of their places, by which equal ones of a model are numbered. */
    Fingerprint of(Finding finding, @Nullable Node model, String owner) {
        String words = wordsAt(finding.place());
        Place inMacro = finding.site().inMacro();
        String code = finding.rule() + "\n" + words + "\n" + (inMacro == null ? "" : wordsAt(inMacro));
        String subject = finding.rule() + "\n"
                + finding.about().stream()
                        .filter(name -> model == null || !name.equals(model.label()))
                        .toList();
        int ordinal = seen.merge(owner + code + subject, 1, Integer::sum);
        String twin = (model == null ? owner : standing(model, words)) + "\n" + ordinal;
        return new Fingerprint(Fingerprint.hash(code), Fingerprint.hash(subject), Fingerprint.hash(twin));
    }

    /** Tells a model from others without its name: by its parents, and its rank among their readers with these words. */
    private String standing(Node model, String words) {
        List<Node> siblings = byParents.getOrDefault(Set.copyOf(model.parents()), List.of());
        if (siblings.size() > MOST_SIBLINGS) {
            return model.id().toString();
        }
        long rank = siblings.stream()
                .filter(other -> other.id().toString().compareTo(model.id().toString()) < 0
                        && wordsOf(other.place().path()).contains(words))
                .count();
        return model.id().packageName()
                + model.parents().stream().map(NodeId::name).sorted().toList()
                + rank;
    }

    private String wordsAt(Place place) {
        SourceFile file = query.file(place.path());
        if (file != null
                && place.start() < place.end()
                && place.end() <= file.text().length()) {
            return words(file.text().substring(place.start(), place.end()));
        }
        String all = wordsOf(place.path());
        return all.substring(0, Math.min(all.length(), OPENING));
    }

    private String wordsOf(String path) {
        SourceFile file = query.file(path);
        return file == null ? "" : wordsByPath.computeIfAbsent(path, unused -> words(file.text()));
    }

    /** Returns the words of some code in lower case, without its comments and the names of the models that it reads. */
    private static String words(String code) {
        StringBuilder words = new StringBuilder();
        int at = 0;
        while (at < code.length()) {
            int end = at;
            while (end < code.length() && (Character.isLetterOrDigit(code.charAt(end)) || code.charAt(end) == '_')) {
                end++;
            }
            String word = code.substring(at, end).toLowerCase(Locale.ROOT);
            if (word.isEmpty()) {
                end = pastMark(code, at);
            } else if (!OPTIONAL.contains(word)) {
                words.append(word).append(' ');
                end = word.equals("ref") ? past(code, ")", end) : end;
            }
            at = end;
        }
        return words.toString();
    }

    private static int pastMark(String code, int at) {
        if (code.startsWith("--", at)) {
            return past(code, "\n", at);
        } else if (code.startsWith("/*", at)) {
            return past(code, "*/", at);
        }
        return code.startsWith("{#", at) ? past(code, "#}", at) : at + 1;
    }

    private static int past(String code, String closing, int from) {
        int found = code.indexOf(closing, from);
        return found < 0 ? code.length() : found + closing.length();
    }
}
