package dev.costlint.lint.editor;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.lint.gate.Fixer;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.Edit;
import java.util.List;

/** The fixes that are safe to offer. */
final class Fixes {
    private Fixes() {}

    static List<Edit> verified(Linter linter, Snapshot snapshot, List<Diagnostic> diagnostics) {
        Report report = Report.join(List.of()).keeping(diagnostics, Report.Gate.NONE);
        return new Fixer(linter, snapshot)
                .edits(report).values().stream().flatMap(List::stream).toList();
    }
}
