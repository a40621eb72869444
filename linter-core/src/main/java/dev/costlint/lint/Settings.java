package dev.costlint.lint;

import dev.costlint.analysis.declared.DeclaredSizes;
import dev.costlint.lint.relations.Orphan;
import dev.costlint.project.RelationName;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a project's settings and the command line ask of a check.
 *
 * @param off the rules whose findings are not wanted
 * @param severities by rule, in place of the rule's own judgement
 * @param excluded whether findings in a file, by absolute path, are not wanted
 * @param ignored the same for one rule, by its name
 * @param retired whether a model's or a relation's name is one that was left behind on purpose
 */
public record Settings(
        Set<String> off,
        Map<String, Severity> severities,
        Predicate<String> excluded,
        Map<String, Predicate<String>> ignored,
        Predicate<String> retired,
        DeclaredSizes sizes) {
    public static final Settings DEFAULT =
            new Settings(Set.of(), Map.of(), path -> false, Map.of(), name -> false, DeclaredSizes.DEFAULT);

    public Settings without(Set<String> rules) {
        Set<String> all = new HashSet<>(off);
        all.addAll(rules);
        return new Settings(all, severities, excluded, ignored, retired, sizes);
    }

    boolean wants(Finding finding) {
        String path = finding.place().path();
        Predicate<String> isIgnored = ignored.get(finding.rule());
        return !off.contains(finding.rule()) && !excluded.test(path) && (isIgnored == null || !isIgnored.test(path));
    }

    Finding weighed(Finding finding) {
        return finding.with(severities.getOrDefault(finding.rule(), finding.severity()));
    }

    boolean acknowledges(Orphan orphan) {
        RelationName relation = orphan.relation();
        String inSchema = relation.schema() + "." + relation.identifier();
        return Stream.of(orphan.before().label(), relation.identifier(), inSchema, relation.database() + "." + inSchema)
                .anyMatch(retired);
    }
}
