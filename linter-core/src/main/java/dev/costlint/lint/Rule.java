package dev.costlint.lint;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.project.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One kind of finding. Rules are found by {@link ServiceLoader}, hold no state, and implement whichever checks they
 * need.
 */
public interface Rule {
    /** Returns its name, in lower case with dashes. */
    String name();

    /** Returns the rules whose findings about the same thing in the same model say less than this one's. */
    default Set<String> supersedes() {
        return Set.of();
    }

    /** Checks one query of a model. A finding of an incremental model's full build alone becomes an info. */
    default void check(Statement statement, Reporter reporter) {}

    /** Checks a model with all its runs. */
    default void check(Model model, Reporter reporter) {}

    /** Checks a model among its readers. */
    default void check(Node node, Graph graph, Reporter reporter) {}

    /** Checks what belongs to no one model, and what has changed. */
    default void check(Overview project, Reporter reporter) {}

    /** Checks a suppression that has hidden none of the other findings. */
    default void check(IdleSuppression suppression, Reporter reporter) {}

    /** Returns whether its findings come and go with the revision, so that ignoring it is never idle. */
    default boolean isSporadic() {
        return false;
    }

    /** Returns its manual page in Markdown: the resource named after it, beside its class. */
    default String page() {
        try (InputStream page = getClass().getResourceAsStream(name() + ".md")) {
            return page == null
                    ? "# " + name() + "\n\nThis rule has no manual page.\n"
                    : new String(page.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns the first paragraph of its page, on one line. */
    default String summary() {
        return page().lines()
                .dropWhile(line -> line.isBlank() || line.startsWith("#"))
                .takeWhile(line -> !line.isBlank())
                .collect(Collectors.joining(" "));
    }

    /** Returns the rules that a class loader offers, by name. */
    static List<Rule> load(ClassLoader loader) {
        List<Rule> rules = new ArrayList<>();
        ServiceLoader.load(Rule.class, loader).forEach(rules::add);
        rules.sort(Comparator.comparing(Rule::name));
        return rules;
    }
}
