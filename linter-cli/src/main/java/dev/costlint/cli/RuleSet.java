package dev.costlint.cli;

import dev.costlint.lint.Rule;
import dev.costlint.lint.Spelling;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;

/** The rules of a run, by name. */
record RuleSet(List<Rule> all) {
    /** Returns the built-in rules and those of the jars. Only the user's command names jars: they run as code. */
    static RuleSet with(List<String> jars, Terminal terminal) {
        ClassLoader own = RuleSet.class.getClassLoader();
        URL[] places = jars.stream().map(jar -> place(jar, terminal)).toArray(URL[]::new);
        try {
            RuleSet rules = new RuleSet(Rule.load(jars.isEmpty() ? own : new URLClassLoader(places, own)));
            if (!jars.isEmpty() && rules.all().size() == Rule.load(own).size()) {
                throw new UsageException("there is no rule in " + String.join(" or ", jars)
                        + "; list your classes in META-INF/services/" + Rule.class.getName());
            }
            return rules;
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new UsageException("a rule of " + String.join(" or ", jars)
                    + " cannot be loaded; build it against this version of costlint: " + broken.getMessage());
        }
    }

    private static URL place(String jar, Terminal terminal) {
        try {
            return Path.of(terminal.resolve(jar)).toRealPath().toUri().toURL();
        } catch (IOException missing) {
            throw new UsageException("there is no file `" + jar + "`; give --rule-jar a jar of rules");
        }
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
