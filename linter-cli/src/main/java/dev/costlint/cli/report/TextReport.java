package dev.costlint.cli.report;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import dev.costlint.project.Target;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The report for people: warnings and errors with their source, infos on a line each, and a summary. */
public final class TextReport {
    private final UnaryOperator<String> paths;
    private final Ink ink;
    private final boolean quiet;
    private final StringBuilder text = new StringBuilder();

    public TextReport(UnaryOperator<String> paths, boolean colour, boolean quiet) {
        this.paths = paths;
        this.ink = new Ink(colour);
        this.quiet = quiet;
    }

    public String of(Report report) {
        List<Fault> faults = Fault.of(report);
        List<Fault> infos = only(Severity.INFO, faults);
        // The most severe come last, next to the summary, where a terminal leaves them in view.
        if (!quiet && !infos.isEmpty()) {
            infos.forEach(this::addLine);
            if (infos.stream().anyMatch(fault -> fault.first().lacksSize())) {
                text.append(
                        "Some inputs' sizes are unknown. Declare one in its YAML with `meta: {costlint: {rows: 50000000}}` to make its infos warnings, or to clear them.\n");
            }
            text.append('\n');
        }
        only(Severity.WARNING, faults).forEach(this::addInFull);
        only(Severity.ERROR, faults).forEach(this::addInFull);
        addSummary(report, faults);
        return text.toString();
    }

    private static List<Fault> only(Severity severity, List<Fault> faults) {
        return faults.stream().filter(fault -> fault.severity() == severity).toList();
    }

    private String title(Finding finding) {
        return ink.paint(Ink.of(finding.severity()), finding.severity().word() + "[" + finding.rule() + "]");
    }

    private void addLine(Fault fault) {
        Diagnostic first = fault.first();
        Finding finding = first.finding();
        long models = fault.models().size();
        String cause = first.cause() == null
                ? ""
                : " (in " + first.cause().words(paths) + (models > 1 ? ", " + models + " models)" : ")");
        text.append(title(finding))
                .append(Ink.plain(": " + first.location().words(paths) + ": " + finding.message() + cause
                        + (finding.help().isEmpty() ? "" : "; " + finding.help())))
                .append('\n');
    }

    private void addInFull(Fault fault) {
        Diagnostic first = fault.first();
        Finding finding = first.finding();
        Excerpt excerpt = new Excerpt(first, paths, ink);
        text.append(title(finding))
                .append(ink.paint(Ink.BOLD, ": " + finding.message()))
                .append('\n')
                .append(excerpt.draw());
        Location evidence = first.evidence();
        for (String note : first.notes()) {
            text.append(excerpt.footer(
                    "note",
                    evidence == null
                            ? note
                            : note + " (" + paths.apply(evidence.path()) + ":" + evidence.line() + ")"));
            evidence = null;
        }
        String spread = fault.spread();
        text.append(spread == null ? "" : excerpt.footer("note", spread));
        text.append(finding.help().isEmpty() ? "" : excerpt.footer("help", finding.help()))
                .append('\n');
    }

    private void addSummary(Report report, List<Fault> faults) {
        String warehouses =
                report.targets().stream().map(TextReport::words).distinct().collect(Collectors.joining(", "));
        String checked = Phrases.count(report.coverage().size(), "model");
        text.append(ink.paint(
                        Ink.BOLD, "Checked " + checked + " for " + warehouses + ": " + Phrases.tally(faults) + "."))
                .append('\n');
        Phrases.remarks(report).forEach(remark -> text.append(remark).append('\n'));
        if (report.diagnostics().stream().anyMatch(diagnostic -> diagnostic.edit() != null)) {
            text.append("Some may be fixed with --fix; --diff shows how.\n");
        }
    }

    private static String words(Target target) {
        return target.warehouse().isKnown()
                ? target.warehouse().title() + " (" + target.evidence() + ")"
                : "any warehouse (name yours with --adapter)";
    }
}
