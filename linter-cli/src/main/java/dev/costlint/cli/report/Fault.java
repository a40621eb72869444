package dev.costlint.cli.report;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a person is shown once: a finding, or all that one macro or setting causes in many models. */
record Fault(List<Diagnostic> findings) {
    /** Returns a report's faults, the most severe first. */
    static List<Fault> of(Report report) {
        Map<Object, List<Diagnostic>> faults = new LinkedHashMap<>();
        for (Diagnostic diagnostic : report.diagnostics()) {
            Object key = diagnostic.cause() == null
                    ? new Object()
                    : diagnostic.finding().rule() + " " + diagnostic.cause().words(UnaryOperator.identity());
            faults.computeIfAbsent(key, unused -> new ArrayList<>()).add(diagnostic);
        }
        return faults.values().stream().map(Fault::new).toList();
    }

    Diagnostic first() {
        return findings.get(0);
    }

    Severity severity() {
        return first().finding().severity();
    }

    List<String> models() {
        return findings.stream()
                .map(Diagnostic::model)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Returns a note on the other models that have it, if any. */
    @Nullable
    String spread() {
        Location cause = first().cause();
        List<String> models = models();
        if (cause == null || models.size() < 2) {
            return null;
        }
        return (cause.path().endsWith(".sql") ? "the macro" : "the setting") + " does this in " + models.size()
                + " models: " + Phrases.some(models)
                + (first().finding().details().containsKey(Finding.RELATION)
                        ? "; `--format json` has each one's DROP"
                        : "");
    }
}
