package dev.costlint.lint.gate;

import com.google.common.collect.Iterables;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Report;
import dev.costlint.lint.Scope;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The findings that a team has accepted, beside those of one project's check. Entries that the check did not cover are kept. */
public final class Baseline {
    public static final String NAME = "costlint-baseline.jsonl";

    private final Matching matching;
    private final List<Known> elsewhere = new ArrayList<>();
    private int stale;

    /**
     * Compares a report with a baseline's file, or with none.
     *
     * @param hasBase whether the check had a base revision, without which a relation that was left behind stays unseen
     */
    public Baseline(@Nullable SourceFile file, Report report, boolean hasBase) {
        this.matching = new Matching(report, file == null ? List.of() : BaselineFormat.read(file));
        Scope scope = report.scopes().get(0);
        for (Known entry : matching.unmatched()) {
            if (scope.covers(entry.owner(), entry.rule()) && (hasBase || entry.relation() == null)) {
                stale++;
            } else {
                elsewhere.add(entry);
            }
        }
    }

    /** Returns the report, or one that has only some of its findings, without those that the baseline accepts. */
    public Report regressions(Report report) {
        Map<String, Diagnostic> regressions = new HashMap<>();
        matching.regressions().forEach(one -> regressions.put(one.owner() + one.fingerprint(), one));
        List<Diagnostic> kept = report.diagnostics().stream()
                .map(one -> regressions.get(one.owner() + one.fingerprint()))
                .filter(Objects::nonNull)
                .toList();
        return report.keeping(kept, new Report.Gate(0, report.diagnostics().size() - kept.size(), stale));
    }

    /** Returns the text of a baseline that accepts every finding. */
    public String acceptingAll() {
        return BaselineFormat.write(Iterables.concat(elsewhere, matching.current()));
    }

    /** Returns the text of the baseline without what has been mended. It accepts nothing more than before. */
    public String pruned() {
        return BaselineFormat.write(Iterables.concat(elsewhere, matching.surviving()));
    }
}
