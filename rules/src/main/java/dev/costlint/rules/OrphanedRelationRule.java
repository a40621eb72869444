package dev.costlint.rules;

import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.relations.Orphan;
import dev.costlint.project.RelationName;
import java.util.Objects;

/** A relation that no node claims any more, for any reason but a plain rename. */
public final class OrphanedRelationRule extends OrphanRule {
    @Override
    public String name() {
        return "orphaned-relation";
    }

    @Override
    public void check(Overview project, Reporter reporter) {
        for (Orphan orphan : project.orphans()) {
            if (orphan.cause() != Orphan.Cause.RENAMED) {
                String keep = orphan.cause() == Orphan.Cause.VERSIONED
                        ? "keep it by giving one version "
                                + Words.code("alias: " + orphan.relation().identifier()) + "; or, "
                        : "";
                report(orphan, edit(orphan), keep, project, reporter)
                        .label(orphan.site().inMacro() == null ? "" : "this decides where it is built");
            }
        }
    }

    private static String edit(Orphan orphan) {
        String name = Words.code(orphan.before().label());
        RelationName built = orphan.after() == null ? null : orphan.after().relation();
        return switch (orphan.cause()) {
            case DELETED -> "deleting " + name;
            case DISABLED -> "disabling " + name;
            case EPHEMERAL -> "making " + name + " ephemeral";
            case VERSIONED -> "giving " + name + " versions";
            case MOVED, RENAMED ->
                "building " + name + " as " + Objects.requireNonNull(built).printed();
        };
    }
}
