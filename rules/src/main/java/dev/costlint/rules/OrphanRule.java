package dev.costlint.rules;

import dev.costlint.lint.Draft;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.lint.relations.Claims;
import dev.costlint.lint.relations.Orphan;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.source.Placeholder;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reports relations that a change left behind: what each is, who still reads it, and how to be rid of it. */
abstract class OrphanRule implements Rule {
    private static final int MOST_READERS = 5;

    @Override
    public boolean isSporadic() {
        return true;
    }

    /** Reports what an edit, such as "deleting `orders`", leaves. The advice starts with a way to keep it, if any. */
    static Draft report(Orphan orphan, String edit, String keep, Overview project, Reporter reporter) {
        Node before = orphan.before();
        Node after = orphan.after();
        String relation = Placeholder.hidden(orphan.relation().printed());
        boolean isNamed = Claims.isKnown(orphan.relation());
        Draft finding = reporter.report(
                        Severity.warningIf(before.enabled()),
                        orphan.site(),
                        edit + " leaves the " + orphan.kind() + " " + relation + " behind"
                                + (before.enabled() ? "" : " wherever it is enabled"))
                .note(
                        before.isStored() && orphan.kind().equals("table")
                                ? "dbt never drops it: whoever still reads it gets data that goes stale"
                                : "dbt never drops it")
                .note(after == null ? null : restart(before, after))
                .note(readers(orphan))
                .note(
                        project.destination().madeUp()
                                        && relation.contains(
                                                project.destination().schema())
                                ? "with no profile, "
                                        + Words.code(project.destination().schema())
                                        + " stands for your target's schema, and its database is made up too"
                                : null)
                .help(keep + "once its readers have moved, "
                        + (isNamed ? "run " + orphan.drop().replaceFirst(";$", "") : "drop it") + "; then list "
                        + Words.code(before.label()) + " under `retired` in costlint.yml")
                .detail(Finding.RELATION, relation)
                .detail("previousPath", before.place())
                .about(orphan.relation().schema() + "." + orphan.relation().identifier())
                .of(after == null ? before.id() : after.id());
        orphan.readers().stream()
                .limit(MOST_READERS)
                .forEach(reader -> finding.related(reader.place(), "may still read it"));
        return isNamed ? finding.detail("drop", orphan.drop()) : finding;
    }

    private static @Nullable String restart(Node before, Node after) {
        if (!after.enabled() && before.enabled()) {
            return null;
        } else if (after.id().kind() == NodeId.Kind.SNAPSHOT) {
            return Words.code(after.label()) + " is a snapshot, and will start again without its history";
        }
        return after.isIncremental()
                ? Words.code(after.label()) + " is incremental, and will be built again from nothing"
                : null;
    }

    private static @Nullable String readers(Orphan orphan) {
        List<String> readers =
                orphan.readers().stream().map(Orphan.Reader::what).distinct().toList();
        return readers.isEmpty()
                ? null
                : "still read by " + readers.stream().limit(MOST_READERS).collect(Collectors.joining(", "))
                        + (readers.size() > MOST_READERS ? " and " + (readers.size() - MOST_READERS) + " more" : "");
    }
}
