package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Blocker;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Graph;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A filter that a window or an aggregate keeps from reaching the table. */
public final class BlockedFilterRule implements Rule {
    @Override
    public String name() {
        return "blocked-filter";
    }

    @Override
    public Set<String> supersedes() {
        return Set.of(
                "heavy-view", "should-be-incremental", "incremental-without-filter", "incremental-unbounded-input");
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Read read : statement.reads()) {
            Condition filter = read.role().flows()
                    ? read.blockedFilters().stream()
                            .max(Comparator.comparing(Condition::isTimeBound))
                            .orElse(null)
                    : null;
            if (filter == null || isReadWholeAnyway(read, statement)) {
                continue;
            }
            Blocker blocker = Objects.requireNonNull(filter.blocker());
            String column = Objects.requireNonNull(filter.subject().column()).name();
            String where = blocker.view() == null
                    ? ""
                    : " in " + Words.code(blocker.view().name());
            Size size = statement.size(read);
            // A fixed start date skips less with each day, and may be meant to apply only afterwards.
            boolean matters = size.isLarge() && (filter.isTimeBound() || size.isMeasured());
            Draft finding = reporter.report(
                            Severity.warningIf(matters),
                            statement.site(
                                    Objects.requireNonNull(filter.written()).span()),
                            "this filter on "
                                    + Words.columns(List.of(Objects.requireNonNull(filter.written())
                                            .subject())) + " cannot pass " + words(blocker) + where + ", so all of "
                                    + Words.code(read.table().label()) + " is read")
                    .help(help(blocker, Words.code(column))
                            + (blocker.view() == null
                                    ? "; otherwise first find the keys that have new rows, and work only on those"
                                    : "; otherwise store "
                                            + Words.code(blocker.view().name()) + " as an incremental model"))
                    .size(read.table().label(), size)
                    .about(read.table().label());
            if (blocker.span() != null) {
                finding.related(statement.site(blocker.span()), "stopped here");
            }
        }
    }

    /** Tells the view's owner too, who alone can let the filters through and may be checking only that file. */
    @Override
    public void check(Node node, Graph graph, Reporter reporter) {
        Summary.View view = graph.summary(node).view();
        if (view == null
                || view.reads().stream()
                        .flatMap(read -> read.columns().values().stream())
                        .noneMatch(probe -> isOwn(probe.blocker(), node))) {
            return;
        }
        List<String> stopped = graph.readersThroughViews(node).stream()
                .filter(reader -> graph.summary(reader).work().blockedBy().contains(node.id()))
                .map(Node::label)
                .toList();
        Statement statement =
                stopped.isEmpty() ? null : graph.model(node).usual().main();
        for (Read read : statement == null ? List.<Read>of() : statement.reads()) {
            for (Condition probe : new TreeMap<>(read.probes()).values()) {
                Blocker blocker = probe.blocker();
                if (blocker != null
                        && blocker.span() != null
                        && probe.isOnTime()
                        && probe.subject().column() != null) {
                    reporter.report(
                                    Severity.INFO,
                                    Objects.requireNonNull(statement).site(blocker.span()),
                                    words(blocker) + " here keeps the time filters of " + Words.list(stopped)
                                            + " from reaching "
                                            + Words.code(read.table().label()))
                            .help(help(blocker, Words.columns(List.of(probe.subject()))))
                            .about("readers");
                    return;
                }
            }
        }
    }

    private static boolean isReadWholeAnyway(Read read, Statement statement) {
        return statement.reads().stream()
                .anyMatch(other -> other.table().id().equals(read.table().id())
                        && other.role().flows()
                        && !other.isBounded()
                        && other.blockedFilters().isEmpty());
    }

    private static boolean isOwn(@Nullable Blocker blocker, Node view) {
        return blocker != null && view.id().equals(blocker.view());
    }

    private static String words(Blocker blocker) {
        return blocker.kind() == Blocker.Kind.WINDOW ? "a window" : "a grouping";
    }

    private static String help(Blocker blocker, String column) {
        return blocker.kind() == Blocker.Kind.WINDOW
                ? "if all rows of a partition have the same " + column + ", add it to the PARTITION BY"
                : "if all rows of a group have the same " + column + ", group by it";
    }
}
