package dev.costlint.lint;

import dev.costlint.analysis.declared.DeclaredSizes;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a project's settings and the command line ask of a check.
 *
 * @param off the rules whose findings are not wanted
 * @param severities by rule, in place of the rule's own judgement
 * @param excluded whether findings in a file, by absolute path, are not wanted
 */
public record Settings(
        Set<String> off, Map<String, Severity> severities, Predicate<String> excluded, DeclaredSizes sizes) {
    public static final Settings DEFAULT = new Settings(Set.of(), Map.of(), path -> false, DeclaredSizes.DEFAULT);

    public Settings without(Set<String> rules) {
        Set<String> all = new HashSet<>(off);
        all.addAll(rules);
        return new Settings(all, severities, excluded, sizes);
    }
}
