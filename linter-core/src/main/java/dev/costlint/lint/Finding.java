package dev.costlint.lint;

import dev.costlint.analysis.Site;
import dev.costlint.analysis.summary.Size;
import dev.costlint.project.NodeId;
import dev.costlint.source.Place;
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
        Set<String> about) {
    public record Related(Place place, String message) {}

    /** An input's name and size. */
    public record Sized(String label, Size size) {}

    public Place place() {
        return site.place();
    }

    Finding with(Severity other) {
        return new Finding(rule, other, message, help, model, site, label, related, size, notes, details, about);
    }
}
