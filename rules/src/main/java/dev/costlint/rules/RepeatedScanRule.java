package dev.costlint.rules;

import dev.costlint.analysis.Branches;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.reads.ScanCounts;
import dev.costlint.analysis.reads.Trail;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One input read many times where once would do. */
public final class RepeatedScanRule implements Rule {
    /** From this many reads, the waste is worth a word even on an input of unknown size. */
    private static final int MANY = 3;

    private static final int MOST_PLACES = 8;

    /**
     * One way in which an input is read again.
     *
     * @param others where else it is read
     */
    private record Reread(Read read, long scans, Span at, List<Span> others, String message, String help) {}

    @Override
    public String name() {
        return "repeated-scan";
    }

    /** Each input gets one finding, for its worst repetition. Of those that rate only an info for two reads, one does. */
    @Override
    public void check(Statement statement, Reporter reporter) {
        List<Reread> found = new ArrayList<>();
        addCtes(statement, found);
        addUnions(statement, found);
        addSelfJoins(statement, found);
        found.sort(Comparator.comparingLong(Reread::scans).reversed());
        Set<String> told = new HashSet<>();
        boolean hinted = false;
        for (Reread reread : found) {
            Relation table = reread.read().table();
            Size size = statement.size(reread.read());
            boolean sure = size.isLarge()
                    && (reread.scans() >= MANY
                            || size.isMeasured()
                            || (table.size().isLarge()
                                    && Models.isHistory(table)
                                    && !reread.read().isBounded()));
            if ((sure || reread.scans() >= MANY || !hinted) && told.add(table.id())) {
                hinted |= !sure;
                Draft finding = reporter.report(Severity.warningIf(sure), statement.site(reread.at()), reread.message())
                        .help(reread.help())
                        .scans(reread.scans())
                        .size(table.label(), size)
                        .about(table.label());
                reread.others().stream()
                        .limit(MOST_PLACES)
                        .forEach(other -> finding.related(statement.site(other), "read here"));
            }
        }
    }

    /** Adds each CTE with heavy work that the warehouse runs again for each of its readers. */
    private static void addCtes(Statement statement, List<Reread> found) {
        Map<Cte, List<Span>> references = new LinkedHashMap<>();
        statement
                .all(Plan.CteRead.class)
                .forEach(read -> references
                        .computeIfAbsent(read.cte(), unused -> new ArrayList<>())
                        .add(read.span()));
        references.forEach((cte, spans) -> {
            if (spans.size() < 2
                    || ScanCounts.isShared(cte, statement.warehouse())
                    || !isHeavy(cte.plan())
                    || statement.rows(cte.plan()).isOneRow()) {
                return;
            }
            List<Read> under = statement.readsUnder(cte.plan());
            Read read = Models.largest(statement, under);
            long runs = read == null ? 0 : scans(read, under);
            if (read != null && matters(statement, read, runs)) {
                String message = statement.warehouse().title() + " runs " + Words.code(cte.name())
                        + " for each reference, and so reads "
                        + Words.code(read.scan().table().label()) + " " + Words.times(runs);
                found.add(new Reread(
                        read,
                        runs,
                        cte.nameSpan(),
                        spans,
                        message,
                        "read " + Words.code(cte.name()) + " once, or store it as a model of its own"));
            }
        });
    }

    /** Returns how often these reads go through one table, by however many ways, but for those that only take a total. */
    private static long scans(Read one, List<Read> reads) {
        Set<Trail> ways = Collections.newSetFromMap(new IdentityHashMap<>());
        reads.stream()
                .filter(read -> read.role().flows()
                        && read.scan().table().id().equals(one.scan().table().id())
                        && read.table().id().equals(one.table().id()))
                .forEach(read -> ways.add(read.trail()));
        return ways.size();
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

    private static void addUnions(Statement statement, List<Reread> found) {
        for (Branches branches : statement.rereadingBranches()) {
            Read read = branches.size().isSmall()
                    ? null
                    : Models.largest(statement, statement.readsUnder(branches.input()));
            int count = branches.plans().size();
            if (read == null || !matters(statement, read, count) || branches.readsOwnPartitions()) {
                continue;
            }
            // A CTE that is computed once is cheap to read again, unless it is itself large.
            if (branches.input() instanceof Plan.Scan
                    || statement.scans().runs(read.scan()) > 1
                    || branches.size().level() == read.table().size().level()) {
                List<Span> reads = branches.plans().stream()
                        .limit(MOST_PLACES)
                        .map(branches::readIn)
                        .map(Plan::span)
                        .toList();
                String message = "a union reads " + Words.code(branches.label()) + " " + Words.times(count);
                found.add(new Reread(
                        read,
                        count,
                        reads.get(0),
                        reads.subList(1, reads.size()),
                        message,
                        Words.readOnce(branches, statement.warehouse())));
            }
        }
    }

    /** Adds each table that is joined to a grouped, filtered or bounded copy of itself. A lookup in two roles is none. */
    private static void addSelfJoins(Statement statement, List<Reread> found) {
        Map<String, Map<Span, Read>> byTable = new LinkedHashMap<>();
        for (Read read : statement.reads()) {
            if (Models.isWork(statement, read)
                    && (read.role() == Role.ROWS || read.isReduced() || read.isPicked() || read.isBounded())) {
                byTable.computeIfAbsent(read.scan().table().id(), unused -> new LinkedHashMap<>())
                        .putIfAbsent(read.scan().span(), read);
            }
        }
        for (Map<Span, Read> bySpan : byTable.values()) {
            List<Read> reads = List.copyOf(bySpan.values());
            Read first = reads.get(0);
            boolean isJoined = reads.stream().anyMatch(read -> read.role() == Role.ROWS)
                    && reads.stream().anyMatch(read -> read.role() != Role.ROWS);
            // New rows and their history are two different reads, and belong to the rules on incremental runs.
            boolean alike = reads.stream().allMatch(read -> read.isBounded() == first.isBounded());
            if (isJoined
                    && alike
                    && (matters(statement, first, reads.size())
                            || reads.stream().anyMatch(Read::isReduced))) {
                List<Span> spans = List.copyOf(bySpan.keySet());
                String message =
                        "this model reads " + Words.code(first.scan().table().label()) + " " + Words.times(reads.size())
                                + " and joins the results";
                found.add(
                        new Reread(
                                first,
                                reads.size(),
                                spans.get(0),
                                spans.subList(1, spans.size()),
                                message,
                                "read it once: a window function can put a group's value on each row, and conditional aggregates can replace filtered copies"));
            }
        }
    }

    private static boolean matters(Statement statement, Read read, long scans) {
        return scans >= MANY || (scans > 1 && statement.size(read).isLarge());
    }
}
