package dev.costlint.lint;

import dev.costlint.analysis.Site;
import dev.costlint.project.NodeId;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Takes one rule's findings. */
public final class Reporter {
    private final @Nullable NodeId model;
    private final List<Draft> drafts = new ArrayList<>(0);

    private Reporter(@Nullable NodeId model) {
        this.model = model;
    }

    public Draft report(Severity severity, Site site, String message) {
        Draft draft = new Draft(site, severity, message, model);
        drafts.add(draft);
        return draft;
    }

    public Draft report(Severity severity, Place place, String message) {
        return report(severity, new Site(place, null), message);
    }

    /** Runs one kind of check of each rule, and returns the findings, none more severe than the limit. */
    static List<Finding> collect(
            List<Rule> rules, @Nullable NodeId model, Severity limit, BiConsumer<Rule, Reporter> check) {
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : rules) {
            Reporter reporter = new Reporter(model);
            check.accept(rule, reporter);
            for (Draft draft : reporter.drafts) {
                findings.add(draft.finish(rule.name(), limit));
            }
        }
        return findings;
    }
}
