package dev.costlint.lint;

import dev.costlint.analysis.Coverage;
import dev.costlint.analysis.Site;
import dev.costlint.analysis.Statement;
import dev.costlint.project.NodeId;
import dev.costlint.source.Place;
import java.util.ArrayList;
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
            // Problems of different kinds, and relations, may share the start of a file as their place.
            String problem = finding.about().isEmpty() || finding.details().containsKey(Finding.RELATION)
                    ? finding.message()
                    : "";
            bySpot.merge(
                    new Spot(finding.rule(), finding.site(), finding.model(), problem),
                    finding,
                    (first, later) -> later.severity().compareTo(first.severity()) > 0 ? later : first);
        }
        return List.copyOf(bySpot.values());
    }

    /** Returns a model's findings. A fix is kept where the model is understood, and each query with its text wants it. */
    static List<Finding> withAgreedFixes(Map<Statement, List<Finding>> byStatement, Coverage coverage) {
        List<Finding> all = new ArrayList<>();
        for (List<Finding> findings : byStatement.values()) {
            for (Finding finding : findings) {
                Fix fix = finding.fix();
                boolean stands =
                        fix == null || (coverage.level() == Coverage.Level.ANALYSED && isAgreed(fix, byStatement));
                all.add(stands ? finding : finding.withoutFix());
            }
        }
        return all;
    }

    private static boolean isAgreed(Fix fix, Map<Statement, List<Finding>> byStatement) {
        Place sql = fix.sql();
        return sql == null
                || byStatement.entrySet().stream()
                        .allMatch(query -> query.getKey().timesWritten(sql) == 0
                                || query.getValue().stream().anyMatch(other -> fix.equals(other.fix())));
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
