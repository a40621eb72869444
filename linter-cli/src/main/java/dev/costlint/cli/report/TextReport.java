package dev.costlint.cli.report;

import dev.costlint.analysis.Coverage;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import dev.costlint.project.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The report for people: warnings and errors with their source, infos on a line each, and a summary. */
public final class TextReport {
    private static final int MOST_NAMED = 3;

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
        Map<Severity, List<List<Diagnostic>>> faults = new EnumMap<>(Severity.class);
        byFault(report)
                .forEach(fault -> faults.computeIfAbsent(fault.get(0).finding().severity(), unused -> new ArrayList<>())
                        .add(fault));
        List<List<Diagnostic>> infos = faults.getOrDefault(Severity.INFO, List.of());
        // The most severe come last, next to the summary, where a terminal leaves them in view.
        if (!quiet && !infos.isEmpty()) {
            infos.forEach(this::addLine);
            if (infos.stream().anyMatch(fault -> fault.get(0).lacksSize())) {
                text.append(
                        "Some inputs' sizes are unknown. Declare one in its YAML with `meta: {costlint: {rows: 50000000}}` to make its infos warnings, or to clear them.\n");
            }
            text.append('\n');
        }
        faults.getOrDefault(Severity.WARNING, List.of()).forEach(this::addInFull);
        faults.getOrDefault(Severity.ERROR, List.of()).forEach(this::addInFull);
        addSummary(report, faults);
        return text.toString();
    }

    /** A fault in a macro is one finding, however many models call it. */
    private static Collection<List<Diagnostic>> byFault(Report report) {
        Map<Object, List<Diagnostic>> faults = new LinkedHashMap<>();
        for (Diagnostic diagnostic : report.diagnostics()) {
            Object key = diagnostic.cause() == null
                    ? new Object()
                    : diagnostic.finding().rule() + " " + diagnostic.cause().words(UnaryOperator.identity());
            faults.computeIfAbsent(key, unused -> new ArrayList<>()).add(diagnostic);
        }
        return faults.values();
    }

    private String title(Finding finding) {
        return ink.paint(Ink.of(finding.severity()), finding.severity().word() + "[" + finding.rule() + "]");
    }

    private void addLine(List<Diagnostic> fault) {
        Diagnostic first = fault.get(0);
        Finding finding = first.finding();
        long models = models(fault).size();
        String cause = first.cause() == null
                ? ""
                : " (in " + first.cause().words(paths) + (models > 1 ? ", " + models + " models)" : ")");
        text.append(title(finding))
                .append(Ink.plain(": " + first.location().words(paths) + ": " + finding.message() + cause
                        + (finding.help().isEmpty() ? "" : "; " + finding.help())))
                .append('\n');
    }

    private void addInFull(List<Diagnostic> fault) {
        Diagnostic first = fault.get(0);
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
        List<String> models = models(fault);
        if (models.size() > 1) {
            text.append(excerpt.footer("note", "the macro does this in " + models.size() + " models: " + some(models)));
        }
        text.append(finding.help().isEmpty() ? "" : excerpt.footer("help", finding.help()))
                .append('\n');
    }

    private static List<String> models(List<Diagnostic> fault) {
        return fault.stream()
                .map(Diagnostic::model)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static String some(List<String> names) {
        String first = String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())));
        return names.size() > MOST_NAMED ? first + " and " + (names.size() - MOST_NAMED) + " more" : first;
    }

    private void addSummary(Report report, Map<Severity, List<List<Diagnostic>>> faults) {
        List<String> counts = new ArrayList<>();
        faults.forEach((severity, found) -> counts.add(0, count(found.size(), severity.word())));
        String warehouses =
                report.targets().stream().map(TextReport::words).distinct().collect(Collectors.joining(", "));
        text.append(ink.paint(
                        Ink.BOLD,
                        "Checked " + count(report.coverage().size(), "model") + " for " + warehouses + ": "
                                + (counts.isEmpty() ? "no findings" : String.join(", ", counts)) + "."))
                .append('\n');
        List<String> gaps = new ArrayList<>();
        List<String> partial =
                report.partial().stream().map(Report.Covered::model).toList();
        long blind = report.count(Coverage.Level.NOT_ANALYSED);
        if (!partial.isEmpty()) {
            gaps.add(partial.size() + " analysed in part (" + some(partial) + ")");
        }
        if (blind > 0) {
            gaps.add(blind + " not analysed");
        }
        if (report.disabled() > 0) {
            gaps.add(report.disabled() + " disabled");
        }
        text.append(gaps.isEmpty() ? "" : Ink.plain(String.join(", ", gaps)) + ".\n");
    }

    private static String words(Target target) {
        return target.warehouse().isKnown()
                ? target.warehouse().title() + " (" + target.evidence() + ")"
                : "any warehouse (name yours with --adapter)";
    }

    private static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
