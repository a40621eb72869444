package dev.costlint.cli;

import dev.costlint.lint.Rule;
import dev.costlint.lint.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of a run, by name. */
record RuleSet(List<Rule> all) {
    static RuleSet builtIn() {
        return new RuleSet(Rule.load(RuleSet.class.getClassLoader()));
    }

    Rule named(String name) {
        return all.stream()
                .filter(rule -> rule.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        "unknown rule `" + name + "`" + Spelling.suggestion(name, names()) + "; see `costlint rules`"));
    }

    List<String> names() {
        return all.stream().map(Rule::name).toList();
    }

    /** Returns the rules that {@code --select} and {@code --ignore} leave out. */
    Set<String> leftOut(List<String> selected, List<String> ignored) {
        Set<String> off = new HashSet<>(selected.isEmpty() ? List.of() : names());
        selected.forEach(name -> off.remove(named(name).name()));
        ignored.forEach(name -> off.add(named(name).name()));
        return off;
    }
}
