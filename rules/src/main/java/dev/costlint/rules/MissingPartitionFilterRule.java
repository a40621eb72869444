package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Value;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Span;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** A read of a large partitioned or wildcard table that names none of its partitions. */
public final class MissingPartitionFilterRule implements Rule {
    private static final Pattern WRITTEN = Pattern.compile("updated|modified|inserted|loaded|received|synced|ingest");

    @Override
    public String name() {
        return "missing-partition-filter";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of("heavy-view", "should-be-incremental");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Read read : statement.reads()) {
            Relation table = read.table();
            LayoutKey key = table.layout().stream()
                    .filter(one -> one.kind() == LayoutKey.Kind.PARTITION || one.kind() == LayoutKey.Kind.SUFFIX)
                    .filter(one -> one.time() || table.requiresFilter())
                    .findFirst()
                    .orElse(null);
            if (key != null
                    && (!table.size().isSmall() || table.requiresFilter())
                    && read.conditions().stream().noneMatch(condition -> mayPrune(condition, key, table))) {
                check(read, key, statement, reporter);
            }
        }
    }

    private static boolean mayPrune(Condition condition, LayoutKey key, Relation table) {
        if (condition.value().source() == Value.Source.UNKNOWN || condition.isOn(key.column())) {
            return true;
        }
        return !table.requiresFilter()
                && condition.subject().columns().stream()
                        .anyMatch(column -> table.layout().stream()
                                .anyMatch(any -> any.time()
                                        && any.kind() != LayoutKey.Kind.EVENT_TIME
                                        && any.covers(column.name())));
    }

    private static void check(Read read, LayoutKey key, Statement statement, Reporter reporter) {
        Relation table = read.table();
        String name = Words.code(table.label());
        Condition other = read.applied().stream()
                .filter(condition -> condition.written() != null
                        && condition.reach() == Condition.Reach.SURE
                        && condition.isOnTime()
                        && condition.subject().column() != null
                        && (condition.isLowerBound() || condition.picks())
                        && condition.narrows())
                .findFirst()
                .orElse(null);
        boolean isBuilt = statement.node().isStored();
        long bytes = Objects.requireNonNullElse(table.bytes(), 0L);
        boolean isHuge = bytes > 0 && bytes >= statement.thresholds().largeBytes();
        Draft finding;
        if (table.requiresFilter() && isBuilt) {
            finding = reporter.report(
                    Severity.WARNING,
                    statement.site(read.scan().span()),
                    name + " requires a filter on " + Words.code(key.column()) + ", and none reaches it");
        } else if (other != null
                && !statement.isThis(read)
                && (table.size().isMeasured() || !maySkipFiles(other, statement))) {

            Span span = Objects.requireNonNull(other.written()).span();
            finding = reporter.report(
                    Severity.of(table.size()),
                    statement.site(span),
                    name + " is filtered on "
                            + Words.code(Objects.requireNonNull(other.subject().column())
                                    .name()) + ", which skips none of its partitions");
        } else if (isHuge && isBuilt && !statement.isFullBuild() && read.role() != Role.SCALAR) {
            finding = reporter.report(
                    Severity.WARNING,
                    statement.site(read.scan().span()),
                    "every partition of " + name + " is read: " + bytes / 1_000_000_000 + " GB");
        } else {
            return;
        }
        finding.label(name + " is " + key.words())
                .help("add a constant bound on " + Words.code(key.column())
                        + ", wide enough to keep every row that you need")
                .size(table.label(), table.size())
                .about(table.label());
    }

    /** Where files keep statistics, a time that grows as rows are written skips the older files by itself. */
    private static boolean maySkipFiles(Condition filter, Statement statement) {
        return statement.warehouse().costs().storage().statistics()
                && filter.subject().columns().stream()
                        .anyMatch(column -> WRITTEN.matcher(column.name()).find());
    }
}
