package dev.costlint.cli.report;

import dev.costlint.analysis.Coverage;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that reports share. */
final class Phrases {
    private static final int MOST_NAMED = 3;

    private Phrases() {}

    static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    static String some(List<String> names) {
        String first = String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())));
        return names.size() > MOST_NAMED ? first + " and " + (names.size() - MOST_NAMED) + " more" : first;
    }

    /** Returns a finding's message, notes and help, a line each. */
    static String inFull(Diagnostic diagnostic, UnaryOperator<String> paths) {
        List<String> lines = new ArrayList<>(List.of(diagnostic.finding().message()));
        if (diagnostic.cause() != null) {
            lines.add("cause: " + diagnostic.cause().words(paths));
        }
        diagnostic.notes().forEach(note -> lines.add("note: " + note));
        if (!diagnostic.finding().help().isEmpty()) {
            lines.add("help: " + diagnostic.finding().help());
        }
        return lines.stream().map(Ink::plain).collect(Collectors.joining("\n"));
    }

    /** Returns "1 error, 2 warnings". */
    static String tally(List<Fault> faults) {
        Map<Severity, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
        faults.forEach(fault -> counts.merge(fault.severity(), 1, Integer::sum));
        return faults.isEmpty()
                ? "no findings"
                : counts.entrySet().stream()
                        .map(found -> count(found.getValue(), found.getKey().word()))
                        .collect(Collectors.joining(", "));
    }

    /** Returns a sentence each on what was not checked in full and on what was left out, where there is any. */
    static List<String> remarks(Report report) {
        List<String> partial =
                report.partial().stream().map(Report.Covered::model).toList();
        Report.Gate gate = report.gate();
        String gaps = counted(
                partial.size() + " analysed in part (" + some(partial) + ")",
                report.count(Coverage.Level.NOT_ANALYSED) + " not analysed",
                report.disabled() + " disabled");
        String known = counted(gate.atBase() + " that the base has too", gate.inBaseline() + " in the baseline");
        return Stream.of(
                        gaps,
                        known.isEmpty() ? "" : "Left out: " + known,
                        gate.stale() == 0
                                ? ""
                                : "The baseline has " + count(gate.stale(), "finding") + " that no longer occur"
                                        + (gate.stale() == 1 ? "s" : "") + "; run --prune-baseline")
                .filter(remark -> !remark.isEmpty())
                .map(remark -> Ink.plain(remark) + ".")
                .toList();
    }

    private static String counted(String... phrases) {
        return Stream.of(phrases).filter(phrase -> !phrase.startsWith("0 ")).collect(Collectors.joining(", "));
    }
}
