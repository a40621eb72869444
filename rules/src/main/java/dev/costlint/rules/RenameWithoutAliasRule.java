package dev.costlint.rules;

import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A renamed model whose relation's name changed with it. */
public final class RenameWithoutAliasRule implements Rule {
    @Override
    public String name() {
        return "rename-without-alias";
    }

    @Override
    public void check(Overview project, Reporter reporter) {
        Set<String> claimed = project.graph().nodes().stream()
                .filter(node -> node.id().kind() != NodeId.Kind.SOURCE)
                .map(Node::relation)
                .filter(Objects::nonNull)
                .map(RelationName::printed)
                .collect(Collectors.toSet());
        for (Overview.Rename rename : project.renames()) {
            Node before = rename.before();
            Node after = rename.after();
            RelationName left = before.relation();
            RelationName built = after.relation();
            if (left == null || built == null || claimed.contains(left.printed())) {
                continue;
            }
            String kind = before.isStored() ? "table" : "view";
            boolean moved = !Objects.equals(left.schema(), built.schema())
                    || !Objects.equals(left.database(), built.database());
            reporter.report(
                            Severity.WARNING,
                            after.place(),
                            "renaming " + Words.code(before.label()) + " to " + Words.code(after.label())
                                    + " leaves the " + kind + " " + left.printed() + " behind")
                    .note(
                            before.isStored()
                                    ? "dbt never drops it: whoever still reads it gets data that goes stale"
                                    : "dbt never drops it")
                    .note(
                            after.isIncremental()
                                    ? Words.code(after.label())
                                            + " is incremental, and will be built again from nothing"
                                    : null)
                    .help("keep the " + kind + " with `{{ config(alias='" + left.identifier() + "') }}`"
                            + (moved ? " and its old schema" : "") + ", or move its readers and then drop it")
                    .detail("relation", left.printed())
                    .detail("previousPath", before.place())
                    .about(before.label())
                    .of(after.id());
        }
    }
}
