package dev.costlint.rules;

import dev.costlint.lint.Fix;
import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.relations.Orphan;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import java.util.Objects;

/** A renamed model whose relation's name changed with it. */
public final class RenameWithoutAliasRule extends OrphanRule {
    @Override
    public String name() {
        return "rename-without-alias";
    }

    @Override
    public void check(Overview project, Reporter reporter) {
        for (Orphan orphan : project.orphans()) {
            if (orphan.cause() == Orphan.Cause.RENAMED) {
                check(orphan, Objects.requireNonNull(orphan.after()), project, reporter);
            }
        }
    }

    private static void check(Orphan orphan, Node after, Overview project, Reporter reporter) {
        RelationName left = orphan.relation();
        RelationName built = Objects.requireNonNull(after.relation());
        boolean moved =
                !Objects.equals(left.schema(), built.schema()) || !Objects.equals(left.database(), built.database());
        String alias = orphan.before().value("alias") instanceof String own ? own : left.identifier();
        boolean isSqlModel = after.hasSql() && after.id().kind() == NodeId.Kind.MODEL;
        String keep = "keep the " + orphan.kind() + " with "
                + Words.code(isSqlModel ? "{{ config(alias='" + alias + "') }}" : "alias: " + alias)
                + (moved ? " and its old schema" : "") + "; or, ";
        report(
                        orphan,
                        "renaming " + Words.code(orphan.before().label()) + " to " + Words.code(after.label()),
                        keep,
                        project,
                        reporter)
                .fix(isSqlModel && !moved ? new Fix.Alias(alias, left) : null);
    }
}
