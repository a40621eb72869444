package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;

/** A table that is rebuilt from all of a large input whose old rows it only repeats. */
public final class ShouldBeIncrementalRule implements Rule {
    @Override
    public String name() {
        return "should-be-incremental";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        if (!statement.node().materialized().equals("table")
                || Models.isRarelyBuilt(statement.node())
                || statement.rows(statement.root()).recent()
                || growsWithTheClock(statement)
                || statement.reads().stream().noneMatch(ShouldBeIncrementalRule::isWholeHistory)) {
            return;
        }
        for (Read read : statement.reads()) {
            Watermark watermark =
                    isWholeHistory(read) && Models.isHistory(read.table()) ? Watermark.of(read, statement) : null;
            if (watermark != null) {
                Relation input = read.table();
                boolean sure = input.size().isMeasured()
                        || (input.accumulates()
                                && input.timeKey() != null
                                && !read.isPicked()
                                && !Models.isRollup(input)
                                && statement.reads().stream()
                                        .allMatch(other -> other.role() != Role.ROWS
                                                || other.table().accumulates()));
                reporter.report(
                                Severity.warningIf(sure),
                                Models.configPlace(statement.node(), "materialized"),
                                Words.code(statement.node().label()) + " is rebuilt from all history of "
                                        + Words.code(input.label()) + " on every run")
                        .help("make it incremental, " + watermark.advice(false))
                        .size(input.label(), input.size())
                        .about(input.label());
                return;
            }
        }
    }

    private static boolean isWholeHistory(Read read) {
        return read.role() == Role.ROWS && read.table().size().isLarge() && !read.isBounded() && !read.hasFixedPeriod();
    }

    /** A series that runs up to today gives old rows new results on every run. */
    private static boolean growsWithTheClock(Statement statement) {
        return statement.all(Plan.Unnest.class).stream()
                .flatMap(series -> series.arguments().stream())
                .anyMatch(end -> TimeFunctions.hasClock(Term.of(end)));
    }
}
