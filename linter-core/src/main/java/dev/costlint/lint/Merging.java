package dev.costlint.lint;

import dev.costlint.analysis.Site;
import dev.costlint.project.NodeId;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reduces findings to one for each fault. */
final class Merging {
    /** Loops and the two runs of an incremental model write the same text more than once. */
    private record Spot(String rule, Site site, @Nullable NodeId model, String problem) {}

    private Merging() {}

    /** Returns one finding for each rule and place: the first of the most severe. */
    static List<Finding> distinct(List<Finding> findings) {
        Map<Spot, Finding> bySpot = new LinkedHashMap<>();
        for (Finding finding : findings) {
            // Problems of different kinds may share the start of a file as their place.
            String problem = finding.about().isEmpty() ? finding.message() : "";
            bySpot.merge(
                    new Spot(finding.rule(), finding.site(), finding.model(), problem),
                    finding,
                    (first, later) -> later.severity().compareTo(first.severity()) > 0 ? later : first);
        }
        return List.copyOf(bySpot.values());
    }

    /** Drops each finding of one model that a more specific rule has too, unless that would hide a more severe one. */
    static List<Finding> mostSpecific(List<Finding> ofModel, Map<String, Set<String>> supersedes) {
        return ofModel.stream()
                .filter(finding -> ofModel.stream()
                        .noneMatch(other ->
                                supersedes.getOrDefault(other.rule(), Set.of()).contains(finding.rule())
                                        && other.severity().compareTo(finding.severity()) >= 0
                                        && !Collections.disjoint(other.about(), finding.about())))
                .toList();
    }
}
