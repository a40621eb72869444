package dev.costlint.lint.editor;

import com.google.common.collect.Sets;
import dev.costlint.analysis.Coverage;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Report;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What came of checking some open files.
 *
 * @param faults a word for each way in which a file could not be read in full. A new one often means half-typed text
 * @param refusals why projects could not be checked at all
 */
public record Outcome(List<Diagnostic> diagnostics, Set<String> faults, Set<String> refusals) {
    public static final Outcome NONE = new Outcome(List.of(), Set.of(), Set.of());
    private static final Set<String> READING_RULES = Set.of("invalid-template", "not-analysed");

    static Outcome of(Report report) {
        Set<String> faults = new HashSet<>();
        for (Diagnostic one : report.diagnostics()) {
            if (READING_RULES.contains(one.finding().rule())) {
                faults.add(one.location().path() + " " + one.finding().rule());
            }
        }
        for (Report.Covered model : report.coverage()) {
            Coverage coverage = model.coverage();
            if (coverage.level() != Coverage.Level.ANALYSED) {
                faults.add(model.path() + " " + coverage.level() + (coverage.opaqueTokens() > 0 ? " opaque" : ""));
            }
        }
        return new Outcome(report.diagnostics(), faults, Set.of());
    }

    public static Outcome refused(String why) {
        return new Outcome(List.of(), Set.of(why), Set.of(why));
    }

    public Outcome and(Outcome other) {
        return new Outcome(
                Stream.concat(diagnostics.stream(), other.diagnostics.stream()).toList(),
                Sets.union(faults, other.faults).immutableCopy(),
                Sets.union(refusals, other.refusals).immutableCopy());
    }
}
