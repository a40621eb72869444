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
public record Report(List<Diagnostic> diagnostics, List<Covered> coverage, int disabled, List<Target> targets) {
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
                        .toList());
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
