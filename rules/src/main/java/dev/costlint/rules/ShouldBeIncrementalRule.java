package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.declared.DeclaredSizes;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** A table that is rebuilt from all of a large input whose old rows it only repeats. */
public final class ShouldBeIncrementalRule implements Rule {
    @Override
    public String name() {
        return "should-be-incremental";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        if (!statement.node().materialized().equals("table")
                || statement.rows(statement.root()).recent()
                || statement.reads().stream().noneMatch(ShouldBeIncrementalRule::isWholeHistory)) {
            return;
        }
        List<Term> times = statement.columns().names().stream()
                .filter(name ->
                        statement.model().columns().of(statement.root(), name).time())
                .<Term>map(Term.Col::own)
                .toList();
        for (Read read : statement.trace(statement.root(), times)) {
            // The result must carry the input's time, past every window and grouping, for old rows to stay as they are.
            Condition time = new TreeMap<>(read.probes())
                    .values().stream()
                            .filter(probe -> probe.blocker() == null
                                    && probe.subject().column() != null
                                    && arrivesBy(probe, read))
                            .findFirst()
                            .orElse(null);
            if (isWholeHistory(read) && time != null) {
                Size size = read.table().size();
                String column = Objects.requireNonNull(time.subject().column()).name();

                reporter.report(
                                Severity.warningIf(size.isMeasured()
                                        || (read.table().accumulates()
                                                && read.table().timeKey() != null
                                                && !read.isPicked())),
                                Models.configPlace(statement.node(), "materialized"),
                                Words.code(statement.node().label()) + " is rebuilt from all history of "
                                        + Words.code(read.table().label()) + " on every run")
                        .help("make it incremental, with a `unique_key` and " + Models.watermark(column, statement)
                                + "; changes to older rows then need a full refresh")
                        .size(read.table().label(), size)
                        .about(read.table().label());
                return;
            }
        }
    }

    private static boolean isWholeHistory(Read read) {
        return read.role() == Role.ROWS && read.table().size().isLarge() && !read.isBounded() && !read.hasFixedPeriod();
    }

    private static boolean arrivesBy(Condition probe, Read read) {
        LayoutKey key = read.table().timeKey();
        return key != null
                ? key.covers(Objects.requireNonNull(probe.subject().column()).name())
                : DeclaredSizes.isStream(read.table().label())
                        || read.table().size().isMeasured();
    }
}
