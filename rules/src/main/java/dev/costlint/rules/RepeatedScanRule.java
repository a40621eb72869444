package dev.costlint.rules;

import dev.costlint.analysis.Branches;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.reads.ScanCounts;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Value;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One input read many times where once would do. */
public final class RepeatedScanRule implements Rule {
    /** From this many reads of a large input, or two of a measured one, the waste is sure to matter. */
    private static final int MANY = 3;

    @Override
    public String name() {
        return "repeated-scan";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        Set<String> reported = new HashSet<>();
        checkCtes(statement, reported, reporter);
        checkUnions(statement, reported, reporter);
        checkSelfJoins(statement, reported, reporter);
    }

    /** Reports each outermost CTE with heavy work that the warehouse runs again for each of its readers. */
    private static void checkCtes(Statement statement, Set<String> reported, Reporter reporter) {
        Map<Cte, List<Plan.CteRead>> readers = new LinkedHashMap<>();
        statement
                .all(Plan.CteRead.class)
                .forEach(read -> readers.computeIfAbsent(read.cte(), unused -> new ArrayList<>())
                        .add(read));
        readers.forEach((cte, references) -> {
            if (references.size() < 2
                    || ScanCounts.isShared(cte, statement.warehouse())
                    || !isHeavy(cte.plan())
                    || statement.rows(cte.plan()).isOneRow()) {
                return;
            }
            Read read = largest(statement, statement.readsUnder(cte.plan()));
            if (read != null) {
                long runs = statement.scans().runs(cte.plan());
                String message = statement.warehouse().title() + " runs " + Words.code(cte.name())
                        + " for each reference, and so reads "
                        + Words.code(read.scan().table().label()) + " " + Words.times(runs);
                Draft finding = report(statement, read, cte.nameSpan(), runs, message, reporter)
                        .help("read " + Words.code(cte.name()) + " once, or store it as a model of its own");
                references.stream()
                        .limit(3)
                        .forEach(reference -> finding.related(statement.site(reference.span()), "read here"));
                statement
                        .readsUnder(cte.plan())
                        .forEach(under -> reported.add(under.scan().table().id()));
            }
        });
    }

    private static boolean isHeavy(Plan body) {
        if (body instanceof Plan.Aggregate
                || body instanceof Plan.Window
                || body instanceof Plan.Distinct
                || body instanceof Plan.Join) {
            return true;
        }
        return !(body instanceof Plan.CteRead) && body.inputs().stream().anyMatch(RepeatedScanRule::isHeavy);
    }

    private static void checkUnions(Statement statement, Set<String> reported, Reporter reporter) {
        for (Branches branches : statement.rereadingBranches()) {
            Read read = branches.size().isSmall() ? null : largest(statement, statement.readsUnder(branches.input()));
            if (read == null || !reported.add(read.scan().table().id()) || branches.readsOwnPartitions()) {
                continue;
            }
            int count = branches.plans().size();
            boolean isReduced = branches.size().basis() == Size.Basis.GROUPED
                    || branches.size().basis() == Size.Basis.PICKED;
            boolean rescans =
                    branches.input() instanceof Plan.Scan || statement.scans().runs(read.scan()) > 1;
            if (rescans || !isReduced) {
                report(
                                statement,
                                read,
                                branches.plans().get(1).span(),
                                count,
                                "this union reads " + Words.code(branches.label()) + " " + Words.times(count),
                                reporter)
                        .help(Words.readOnce(branches, statement.warehouse()))
                        .about(branches.label());
            }
        }
    }

    /** Reports a table that is joined to a grouped or filtered copy of itself. A lookup in two roles is none. */
    private static void checkSelfJoins(Statement statement, Set<String> reported, Reporter reporter) {
        Map<String, Map<Integer, Read>> byTable = new LinkedHashMap<>();
        for (Read read : statement.reads()) {
            if (isWork(statement, read) && (read.role() == Role.ROWS || read.isReduced() || picks(read))) {
                byTable.computeIfAbsent(read.scan().table().id(), unused -> new LinkedHashMap<>())
                        .putIfAbsent(read.scan().span().start(), read);
            }
        }
        byTable.forEach((table, bySpan) -> {
            List<Read> reads = List.copyOf(bySpan.values());
            Read first = reads.get(0);
            boolean differInBounds =
                    reads.stream().map(Read::isBounded).distinct().count() > 1;
            if (reads.size() > 1
                    && !differInBounds
                    && reads.stream().anyMatch(read -> read.role() == Role.ROWS)
                    && reported.add(table)) {
                Draft finding = report(
                                statement,
                                first,
                                reads.get(1).scan().span(),
                                reads.size(),
                                "this model reads "
                                        + Words.code(first.scan().table().label()) + " " + Words.times(reads.size())
                                        + " and joins the results",
                                reporter)
                        .help(
                                "read it once: a window function can put a group's value on each row, and conditional aggregates can replace filtered copies");
                reads.stream()
                        .filter(read -> read != reads.get(1))
                        .limit(3)
                        .forEach(read ->
                                finding.related(statement.site(read.scan().span()), "also read here"));
            }
        });
    }

    private static boolean picks(Read read) {
        return read.applied().stream()
                .anyMatch(condition -> condition.picks() && condition.value().source() == Value.Source.CONSTANT);
    }

    private static boolean isWork(Statement statement, Read read) {
        return read.role().flows()
                && !statement.isThis(read)
                && !read.table().size().isSmall()
                && read.table().size().basis() != Size.Basis.SEED;
    }

    private static @Nullable Read largest(Statement statement, List<Read> reads) {
        List<Read> work = reads.stream().filter(read -> isWork(statement, read)).toList();
        return work.stream()
                .filter(read -> statement.size(read).isLarge())
                .findFirst()
                .orElse(work.isEmpty() ? null : work.get(0));
    }

    private static Draft report(
            Statement statement, Read read, Span at, long scans, String message, Reporter reporter) {
        Size size = statement.size(read);
        return reporter.report(
                        Severity.warningIf(size.isLarge() && (scans >= MANY || size.isMeasured())),
                        statement.site(at),
                        message)
                .scans(scans)
                .size(read.table().label(), size)
                .about(read.table().label());
    }
}
