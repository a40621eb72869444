package dev.costlint.rules;

import dev.costlint.analysis.Branches;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.UnionLoop;
import dev.costlint.analysis.summary.Size;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import java.util.Set;

/** A Jinja loop whose UNION branches read the same input. */
public final class UnionLoopRule implements Rule {
    /** From this many reads, the structure is a fault whatever the input's size. */
    private static final int DAMNING = 4;

    @Override
    public String name() {
        return "union-loop";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("repeated-scan", "row-multiplier");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (UnionLoop loop : statement.unionLoops()) {
            Branches branches = loop.branches();
            Size size = branches.size();
            if ((size.isSmall() && size.basis() != Size.Basis.SEED) || branches.readsOwnPartitions()) {
                continue;
            }
            int reads = branches.plans().size();
            boolean isKnown = loop.unknownValues() == null && size.basis() != Size.Basis.OPAQUE;
            Severity severity =
                    Severity.warningIf(isKnown && (size.isLarge() || (!size.isSmall() && reads >= DAMNING)));
            UnionLoop.Level outer = loop.levels().get(0);
            Draft finding = reporter.report(severity, outer.site(), message(loop))
                    .help(Words.readOnce(branches, statement.warehouse()))
                    .size(branches.label(), size)
                    .about(branches.label());
            branches.plans().stream()
                    .limit(1)
                    .flatMap(branch -> statement.readsUnder(branch).stream())
                    .forEach(read -> finding.about(read.table().label()));
            if (loop.unknownValues() == null) {
                finding.label(Words.count(outer.iterations(), "iteration")).scans(reads);
                loop.levels().stream()
                        .skip(1)
                        .forEach(inner ->
                                finding.related(inner.site(), "x " + Words.count(inner.iterations(), "iteration")));
                if (branches.multiplies()) {
                    finding.rowMultiplier(reads);
                }
            }
        }
    }

    private static String message(UnionLoop loop) {
        String reads = "this loop reads " + Words.code(loop.branches().label());
        int count = loop.branches().plans().size();
        if (loop.unknownValues() != null) {
            return reads + " once per " + loop.unknownValues();
        }
        return reads + " " + Words.times(count)
                + (loop.branches().multiplies()
                        ? " and returns up to " + Size.words(count) + " rows for each of its rows"
                        : "");
    }
}
