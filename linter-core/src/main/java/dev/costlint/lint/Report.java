package dev.costlint.lint;

import dev.costlint.analysis.Coverage;
import dev.costlint.project.Target;
import java.util.List;

/**
 * What came of checking one or more projects.
 *
 * @param diagnostics ranked
 * @param coverage of each enabled SQL model in the checked paths
 * @param disabled how many models there are disabled, and so not checked
 */
public record Report(
        List<Diagnostic> diagnostics,
        List<Covered> coverage,
        int disabled,
        List<Target> targets,
        List<Scope> scopes,
        Gate gate) {
    /**
     * What was left out of the findings.
     *
     * @param atBase how many the base revision has too
     * @param inBaseline how many the baseline has
     * @param stale how many of the baseline's entries match nothing
     */
    public record Gate(int atBase, int inBaseline, int stale) {
        public static final Gate NONE = new Gate(0, 0, 0);

        Gate plus(Gate other) {
            return new Gate(atBase + other.atBase, inBaseline + other.inBaseline, stale + other.stale);
        }
    }

    public record Covered(String model, String path, Coverage coverage) {}

    public static Report join(List<Report> reports) {
        return new Report(
                reports.stream()
                        .flatMap(report -> report.diagnostics().stream())
                        .sorted(Diagnostic.RANK)
                        .toList(),
                reports.stream().flatMap(report -> report.coverage().stream()).toList(),
                reports.stream().mapToInt(Report::disabled).sum(),
                reports.stream()
                        .flatMap(report -> report.targets().stream())
                        .distinct()
                        .toList(),
                reports.stream().flatMap(report -> report.scopes().stream()).toList(),
                reports.stream().map(Report::gate).reduce(Gate.NONE, Gate::plus));
    }

    /** Returns it with only these findings, and the count of those left out. */
    public Report keeping(List<Diagnostic> kept, Gate leftOut) {
        return new Report(kept, coverage, disabled, targets, scopes, gate.plus(leftOut));
    }

    public long count(Coverage.Level level) {
        return coverage.stream()
                .filter(model -> model.coverage().level() == level)
                .count();
    }

    public long count(Severity severity) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.finding().severity() == severity)
                .count();
    }

    public List<Covered> partial() {
        return coverage.stream()
                .filter(model -> model.coverage().level() == Coverage.Level.PARTIAL)
                .toList();
    }
}
