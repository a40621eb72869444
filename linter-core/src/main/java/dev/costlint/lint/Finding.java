package dev.costlint.lint;

import dev.costlint.analysis.Site;
import dev.costlint.analysis.summary.Size;
import dev.costlint.project.NodeId;
import dev.costlint.source.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that a rule found.
 *
 * @param model the model that it belongs to, whichever file it points at
 * @param label a few words to show under the place
 * @param size the size that its severity rests on
 * @param details further fields of the JSON report, such as {@code scans}
 * @param about what it is about, in names that survive moved lines; see {@link Rule#supersedes}
 */
public record Finding(
        String rule,
        Severity severity,
        String message,
        String help,
        @Nullable NodeId model,
        Site site,
        String label,
        List<Related> related,
        @Nullable Sized size,
        List<String> notes,
        Map<String, Object> details,
        Set<String> about,
        @Nullable Fix fix) {
    /** The detail that names a relation which was left behind. */
    public static final String RELATION = "relation";

    public record Related(Place place, String message) {}

    /** An input's name and size. */
    public record Sized(String label, Size size) {}

    public Place place() {
        return site.place();
    }

    Finding with(Severity other) {
        return new Finding(rule, other, message, help, model, site, label, related, size, notes, details, about, fix);
    }

    Finding withoutFix() {
        return new Finding(
                rule, severity, message, help, model, site, label, related, size, notes, details, about, null);
    }

    /** Returns it with words after its message, and further details. */
    public Finding adding(String words, Map<String, Object> more) {
        Map<String, Object> all = new LinkedHashMap<>(details);
        all.putAll(more);
        return new Finding(
                rule, severity, message + words, help, model, site, label, related, size, notes, all, about, fix);
    }
}
