package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.declared.DeclaredSizes;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;
import java.util.List;

/** A large input that an incremental model's bound never reaches. */
public final class IncrementalUnboundedInputRule implements Rule {
    @Override
    public String name() {
        return "incremental-unbounded-input";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        if (!statement.isIncrementalRun()
                || statement.reads().stream().noneMatch(read -> read.isBounded() && !statement.isThis(read))) {
            return;
        }
        for (Read read : statement.reads()) {
            if (!read.role().flows()
                    || read.isBounded()
                    || read.hasFixedPeriod()
                    || !statement.size(read).isLarge()
                    || isRereadForKeys(read)) {
                continue;
            }
            if (statement.isThis(read)
                    ? read.isReduced() && !read.isTotalled() && !read.isKeyedToNewRows()
                    : !isLookup(read)) {
                report(read, statement, reporter);
            }
        }
    }

    /** A window over the history of the new rows' keys is how such a model is kept right. */
    private static boolean isRereadForKeys(Read read) {
        return read.isKeyedToNewRows()
                && read.trail().nearest(node -> node instanceof Plan.Window || node instanceof Plan.Aggregate)
                        instanceof Plan.Window;
    }

    private static boolean isLookup(Read read) {
        Relation table = read.table();
        if (read.role() == Role.ROWS) {
            return false;
        }
        if (table.timeKey() != null || DeclaredSizes.isStream(table.label())) {
            return isJoinedOnKey(read)
                    && !DeclaredSizes.isStream(table.label())
                    && read.probes().values().stream().noneMatch(probe -> probe.reach() == Condition.Reach.SURE);
        }
        return !read.isReduced();
    }

    private static boolean isJoinedOnKey(Read read) {
        List<Term> matched = read.applied().stream()
                .filter(condition -> condition.test() == Condition.Test.MATCHES || condition.picks())
                .map(Condition::subject)
                .toList();
        return read.table().keys().stream().anyMatch(key -> matched.containsAll(key.terms()));
    }

    /**
     * Returns whether a history is surely read further back than it is needed. One that is joined on a lasting id, or
     * picked by one, is often needed whole: a new row may match a row of any age.
     */
    private static boolean couldBeBounded(Read read) {
        List<Condition> conditions = read.applied();
        if (!Models.isHistory(read.table()) || read.isPicked() || (read.isThroughView() && read.role() != Role.ROWS)) {
            return false;
        }
        List<Condition> matches = conditions.stream()
                .filter(condition -> condition.test() == Condition.Test.MATCHES)
                .toList();
        boolean atSameMoment = matches.stream()
                .anyMatch(condition -> condition.isKeyedToNewRows()
                        && condition.subject().columns().stream()
                                .anyMatch(column -> ColumnNames.isMomentary(column.name())));
        boolean isAsOf = conditions.stream()
                .anyMatch(condition -> condition.test() == Condition.Test.BELOW
                        && condition.value().source() == Value.Source.NEW_ROWS);
        boolean isStream = DeclaredSizes.isStream(read.table().label());
        boolean isPartitioned =
                read.table().layout().stream().anyMatch(key -> key.time() && key.kind() == LayoutKey.Kind.PARTITION);
        boolean isWindowed = read.trail().nearest(Plan.Window.class) != null;
        boolean givesOldRows =
                read.role() == Role.ROWS && matches.isEmpty() && !isWindowed && !Models.isRollup(read.table());
        return (atSameMoment && (isStream || isPartitioned)) || (isAsOf && read.role() != Role.ROWS) || givesOldRows;
    }

    private static void report(Read read, Statement statement, Reporter reporter) {
        String name = statement.isThis(read)
                ? "the model's own table"
                : Words.code(read.table().label());
        LayoutKey time = read.table().timeKey();
        reporter.report(
                        Severity.warningIf(
                                read.table().size().isMeasured() || (!statement.isThis(read) && couldBeBounded(read))),
                        statement.site(read.scan().span()),
                        "each incremental run reads all history of " + name
                                + (read.isThroughView()
                                        ? " through "
                                                + Words.code(read.scan().table().label())
                                        : ""))
                .label("the model's time bound does not reach this")
                .help("under `is_incremental()`, give " + (time == null ? "its time column" : Words.code(time.column()))
                        + " a lower bound too, early enough for the oldest row that a new one can match")
                .size(read.table().label(), statement.size(read))
                .about(read.table().label());
    }
}
