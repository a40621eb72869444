package dev.costlint.rules;

import dev.costlint.analysis.Attempt;
import dev.costlint.analysis.Site;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.warehouse.Pruning.Verdict;
import dev.costlint.warehouse.Shape;
import dev.costlint.warehouse.Warehouse;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A filter on a layout key, or on a time column, that the warehouse cannot prune with. */
public final class NonPrunableFilterRule implements Rule {
    /** The shapes that a range on the bare time column can replace. */
    private static final Set<Shape> OF_TIME = EnumSet.of(
            Shape.TO_DATE,
            Shape.TRUNCATION,
            Shape.WEEK_TRUNCATION,
            Shape.YEAR,
            Shape.DATE_PART,
            Shape.DATE_ARITHMETIC,
            Shape.ARITHMETIC,
            Shape.FORMAT,
            Shape.ISO_FORMAT,
            Shape.TO_TEXT);

    @Override
    public String name() {
        return "non-prunable-filter";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("heavy-view", "should-be-incremental", "missing-partition-filter");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        Set<String> told = new HashSet<>();
        for (Read read : statement.reads()) {
            Size size = read.table().size();
            if (size.isSmall() && size.basis() != Size.Basis.SEED) {
                continue;
            }
            if (read.table().layout().isEmpty()) {
                checkTimeColumns(read, told, statement, reporter);
            }
            for (LayoutKey key : read.table().layout()) {
                checkKey(read, key, statement, reporter);
            }
        }
    }

    private static void checkKey(Read read, LayoutKey key, Statement statement, Reporter reporter) {
        Warehouse warehouse = statement.warehouse();
        List<Attempt> attempts = Attempt.on(read, key, warehouse);
        Attempt worst = attempts.stream()
                .filter(NonPrunableFilterRule::isWorthTelling)
                .max(Comparator.comparing(Attempt::verdict))
                .orElse(null);
        if (worst == null
                || (worst.shape() == Shape.OR_ACROSS_COLUMNS
                        && !read.table().size().isMeasured()
                        && read.timeBounds().size() < 2)
                || attempts.stream().anyMatch(Attempt::skips)) {
            return;
        }
        Relation table = read.table();
        Shape shape = Objects.requireNonNull(worst.shape());
        boolean prunedOtherwise = table.layout().stream()
                .anyMatch(other -> Attempt.on(read, other, warehouse).stream().anyMatch(Attempt::skips));
        boolean sure = worst.verdict() != Verdict.UNVERIFIED && !prunedOtherwise && warehouse.isKnown();
        String effect = worst.verdict() == Verdict.FAILS
                ? warehouse.title() + " cannot prune"
                : worst.verdict() == Verdict.DISCOURAGED
                        ? warehouse.title() + " prunes poorly, if at all,"
                        : warehouse.title() + " may not prune";
        reporter.report(
                        Severity.warningIf(sure && table.size().isLarge()),
                        site(worst, statement),
                        effect + " " + Words.code(table.label()) + " on " + Words.code(key.column()) + " through "
                                + shape.words())
                .label(Words.code(table.label()) + " is " + key.words())
                .help(help(shape, key.column(), key.time()))
                .fix(RangeFix.of(worst.condition(), read, statement))
                .size(table.label(), table.size())
                .about(table.label());
    }

    /** Where only a value's delivery is in doubt, as with the usual watermark, there is nothing sure to advise. */
    private static boolean isWorthTelling(Attempt attempt) {
        Condition condition = attempt.condition();
        if (condition.written() == null
                || condition.reach() == Condition.Reach.MAYBE
                || condition.test() == Condition.Test.BELOW
                || condition.value().source() == Value.Source.UNKNOWN) {
            return false;
        }
        if (condition.test() == Condition.Test.MATCHES || attempt.shape() == Shape.JOINED_VALUE) {
            return false;
        }
        if (attempt.shape() == Shape.OR_ACROSS_COLUMNS) {
            return condition.isTimeBound();
        }
        return attempt.verdict() == Verdict.UNVERIFIED
                ? OF_TIME.contains(attempt.shape())
                : attempt.verdict() != Verdict.PRUNES;
    }

    /** With no known layout it is only a hint, which each table gets once. */
    private static void checkTimeColumns(Read read, Set<String> told, Statement statement, Reporter reporter) {
        for (Condition condition : read.applied()) {
            Condition.Written written = condition.written();
            Term.Col column = written == null ? null : written.subject().column();
            if (written == null
                    || column == null
                    || condition.value().delivery() == Value.Delivery.JOIN
                    || condition.subject().column() == null
                    || !condition.narrows()
                    || (condition.test() == Condition.Test.BELOW
                            && condition.value().moves())
                    || !statement.model().columns().of(column).time()) {
                continue;
            }
            Attempt attempt = Attempt.asWritten(condition, written.subject(), column, statement.warehouse());
            if (OF_TIME.contains(attempt.shape())
                    && attempt.verdict() != Verdict.PRUNES
                    && !hasBareBound(read)
                    && told.add(read.table().id())) {
                reporter.report(
                                Severity.INFO,
                                site(attempt, statement),
                                Words.code(written.subject().sql()) + " may keep this filter from pruning "
                                        + Words.code(read.table().label()))
                        .help(help(Objects.requireNonNull(attempt.shape()), column.name(), true))
                        .fix(RangeFix.of(condition, read, statement))
                        .size(read.table().label(), read.table().size())
                        .about(read.table().label());
            }
        }
    }

    private static boolean hasBareBound(Read read) {
        return read.applied().stream()
                .anyMatch(other -> other.subject() instanceof Term.Col
                        && other.isOnTime()
                        && other.narrows()
                        && other.test() != Condition.Test.BELOW);
    }

    private static Site site(Attempt attempt, Statement statement) {
        return statement.site(
                Objects.requireNonNull(attempt.condition().written()).span());
    }

    private static String help(Shape shape, String column, boolean isTime) {
        return switch (shape) {
            case SCALAR_SUBQUERY ->
                "fetch the bound first with `run_query` and print it as a literal, or add a constant bound on "
                        + Words.code(column) + " beside it";
            case OR_ACROSS_COLUMNS ->
                "AND a bound on " + Words.code(column)
                        + " alone with the OR, or split the query into a branch for each column";
            case INFIX_PATTERN ->
                "match a prefix of " + Words.code(column) + ", or store the part that you search for as a column";
            default ->
                isTime
                        ? "compare the bare column, as in `" + column + " >= start and " + column
                                + " < end`: a bare range prunes on every warehouse"
                        : "compare the bare " + Words.code(column)
                                + ": apply the function to the value, or once where the table is built";
        };
    }
}
