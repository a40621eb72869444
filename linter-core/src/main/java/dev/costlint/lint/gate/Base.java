package dev.costlint.lint.gate;

import com.google.common.base.Suppliers;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Report;
import dev.costlint.lint.Scope;
import dev.costlint.lint.Selection;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import dev.costlint.project.SetupException;
import dev.costlint.source.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** An earlier revision of a project, whose findings are no news. Both are judged by today's rules and settings. */
public final class Base {
    private final Linter linter;
    private final Snapshot now;
    private final Selection selection;
    private final Supplier<Snapshot> then;

    public Base(Linter linter, Snapshot now, Selection selection, FileTree files) {
        this.linter = linter;
        this.now = now;
        this.selection = selection;
        this.then = Suppliers.memoize(() -> now.next(files));
    }

    /** Returns all findings of the present revision, with the relations that it has left behind. */
    public Report check(Linter.Progress progress) {
        return linter.checkAgainst(now, selection, () -> Optional.of(then.get()), progress);
    }

    /** Returns the report with only what is new or worse. */
    public Report regressions(Report report) {
        List<Diagnostic> kept = new Matching(
                        report,
                        report.diagnostics().isEmpty()
                                ? List.of()
                                : known(report.scopes().get(0)))
                .regressions();
        return report.keeping(kept, new Report.Gate(report.diagnostics().size() - kept.size(), 0, 0));
    }

    private List<Known> known(Scope scope) {
        try {
            Selection same = then.get().run(query -> following(linter.project().declarations(query), scope));
            return linter.checkAgainst(then.get(), same, Optional::empty, Linter.Progress.NONE).diagnostics().stream()
                    .map(Known::of)
                    .toList();
        } catch (SetupException noProjectThen) {
            return List.of();
        }
    }

    /** Returns the selection with the files that its models had before they were moved or renamed. */
    private Selection following(Declarations earlier, Scope scope) {
        List<String> paths = new ArrayList<>(selection.paths());
        for (Node node : earlier.nodes()) {
            String id = node.id().toString();
            if (node.enabled()
                    && !selection.includes(node.place().path())
                    && scope.checked().contains(scope.renames().getOrDefault(id, id))) {
                paths.add(node.place().path());
            }
        }
        return new Selection(paths);
    }
}
