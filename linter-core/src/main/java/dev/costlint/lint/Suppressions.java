package dev.costlint.lint;

import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.Setting;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies ignore comments and {@code meta} to the findings of one check, and remembers the comments that served. */
final class Suppressions {
    private final Query query;
    private final Set<String> known = new HashSet<>();
    private final Set<String> sporadic = new HashSet<>();
    private final Set<IgnoreComment> used = new HashSet<>();

    Suppressions(Query query, List<Rule> rules) {
        this.query = query;
        for (Rule rule : rules) {
            known.add(rule.name());
            if (rule.isSporadic()) {
                sporadic.add(rule.name());
            }
        }
    }

    /** Returns whether a comment at the finding, or at its cause in a macro, or the model's {@code meta} hides it. */
    boolean hides(Finding finding, @Nullable Node model) {
        List<IgnoreComment> comments = Stream.of(finding.place(), finding.site().inMacro())
                .filter(Objects::nonNull)
                .flatMap(place -> query.get(IgnoreComment.IN_FILE, place.path()).stream()
                        .filter(comment -> comment.hides(finding.rule(), place)))
                .toList();
        used.addAll(comments);
        return !comments.isEmpty() || (model != null && ignoredByMeta(model).contains(finding.rule()));
    }

    /** Returns a file's names of no rule and, where all its findings are known, its comments that have hidden none. */
    List<IdleSuppression> idleIn(String path, boolean isUnderstood) {
        return query.get(IgnoreComment.IN_FILE, path).stream()
                .filter(comment -> !known.contains(comment.rule())
                        || (isUnderstood && !used.contains(comment) && !sporadic.contains(comment.rule())))
                .map(comment -> new IdleSuppression(comment.place(), comment.rule(), known))
                .toList();
    }

    /** Returns the names of no rule in a model's {@code meta}. A folder's may rightly hide nothing in one model. */
    List<IdleSuppression> idleIn(Node model) {
        Setting meta = model.config().get("meta");
        return meta == null
                ? List.of()
                : ignoredByMeta(model).stream()
                        .filter(rule -> !known.contains(rule))
                        .map(rule -> new IdleSuppression(meta.place(), rule, known))
                        .toList();
    }

    private static List<String> ignoredByMeta(Node model) {
        Object ignored = model.value("meta") instanceof Map<?, ?> meta && meta.get("costlint") instanceof Map<?, ?> own
                ? own.get("ignore")
                : null;
        List<?> names = ignored instanceof List<?> list ? list : ignored == null ? List.of() : List.of(ignored);
        return names.stream()
                .map(name -> String.valueOf(name).toLowerCase(Locale.ROOT))
                .toList();
    }
}
