package dev.costlint.lint.relations;

import dev.costlint.analysis.Site;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import dev.costlint.project.Setting;
import dev.costlint.source.FilePaths;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.StoredName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the relations that one revision built and the next does not, and the edit that left each. */
final class Leavings {
    private final Revision before;
    private final Revision after;
    private final Map<NodeId, Node> renames;
    private final Claims claims;
    private final Set<StoredName> dormant = new HashSet<>();
    private final Map<StoredName, Orphan> orphans = new LinkedHashMap<>();

    Leavings(Revision before, Revision after, Map<NodeId, Node> renames) {
        this.before = before;
        this.after = after;
        this.renames = renames;
        this.claims = new Claims(after.query(), after.project());
    }

    List<Orphan> find() {
        for (Node node : after.nodes()) {
            if (!node.enabled() && Claims.builds(node)) {
                dormant.add(claims.stored(Objects.requireNonNull(node.relation())));
            }
        }
        for (Node old : before.nodes()) {
            if (Claims.builds(old) && before.mayRun(old)) {
                consider(old, Objects.requireNonNull(old.relation()), kindOf(old));
                RelationName pointer = before.footprint(old).pointer();
                if (pointer != null && old.enabled()) {
                    consider(old, pointer, "view");
                }
            }
        }
        return List.copyOf(orphans.values());
    }

    static String kindOf(Node node) {
        return switch (node.materialized()) {
            case "view", "materialized_view", "dynamic_table" ->
                node.materialized().replace('_', ' ');
            default -> "table";
        };
    }

    private void consider(Node old, RelationName relation, String kind) {
        StoredName name = claims.stored(relation);
        if (claims.has(relation) || (!old.enabled() && dormant.contains(name))) {
            return;
        }
        Node now = Optional.ofNullable(after.node(old.id())).orElse(renames.get(old.id()));
        if (!before.footprint(old).sure() || (now != null && !isSurelyElsewhere(relation, now))) {
            return;
        }
        Orphan.Cause cause = cause(old, now);
        String drop = name.drop(kind, after.project().target(after.query()).warehouse());
        orphans.putIfAbsent(name, new Orphan(old, now, cause, relation, kind, site(old, now, cause), drop, List.of()));
    }

    /** A template that failed, or a name that only a real run has, may well give the same relation. */
    private boolean isSurelyElsewhere(RelationName left, Node now) {
        RelationName built = now.relation();
        return after.footprint(now).sure()
                && (built == null
                        || !now.enabled()
                        || differs(left.database(), built.database())
                        || differs(left.schema(), built.schema())
                        || differs(left.identifier(), built.identifier())
                        || (Claims.isKnown(left) && Claims.isKnown(built)));
    }

    private static boolean differs(@Nullable String one, @Nullable String other) {
        return !Objects.equals(one, other) && Placeholder.in(one + " " + other) == null;
    }

    private static Orphan.Cause cause(Node old, @Nullable Node now) {
        if (now == null) {
            return Orphan.Cause.DELETED;
        } else if (old.enabled() && !now.enabled()) {
            return Orphan.Cause.DISABLED;
        } else if (now.isEphemeral()) {
            return Orphan.Cause.EPHEMERAL;
        } else if (old.label().equals(now.label())) {
            return Orphan.Cause.MOVED;
        } else if (Claims.unversioned(old).equals(Claims.unversioned(now))) {
            return Claims.isVersioned(old) ? Orphan.Cause.MOVED : Orphan.Cause.VERSIONED;
        }
        return now.value("alias") == null && movedPart(old, now).equals("alias")
                ? Orphan.Cause.RENAMED
                : Orphan.Cause.MOVED;
    }

    /** Returns the config key of the last part in which two nodes' relations differ. */
    private static String movedPart(Node old, Node now) {
        RelationName left = Objects.requireNonNull(old.relation());
        RelationName built = Objects.requireNonNull(now.relation());
        if (!left.identifier().equals(built.identifier())) {
            return "alias";
        }
        return Objects.equals(left.schema(), built.schema()) ? "database" : "schema";
    }

    private Site site(Node old, @Nullable Node now, Orphan.Cause cause) {
        Place project = Place.startOf(FilePaths.child(after.project().root(), "dbt_project.yml"));
        if (now == null) {
            return old.installed()
                    ? new Site(project, project)
                    : new Site(Place.startOf(old.place().path()), null);
        }
        Place edit = switch (cause) {
            case DISABLED -> placeOf(now, "enabled", now.place());
            case EPHEMERAL -> placeOf(now, "materialized", now.place());
            case MOVED -> old.id().equals(now.id()) ? mover(old, now, project) : now.place();
            default -> now.place();
        };
        if (now.installed()) {
            return new Site(project, edit);
        }
        return edit.path().equals(now.place().path()) ? new Site(edit, null) : new Site(now.place(), edit);
    }

    /** Returns the setting that moved a node, or else the macro that names it. */
    private Place mover(Node old, Node now, Place project) {
        String key = movedPart(old, now);
        Setting earlier = old.config().get(key);
        if (!Objects.equals(old.value(key), now.value(key))) {
            boolean wasShared = earlier != null && earlier.place().path().equals(project.path());
            return placeOf(now, key, wasShared ? project : now.place());
        }
        Place macro = after.project().macro(after.query(), "generate_" + key + "_name");
        SourceFile file = macro == null ? null : after.query().file(macro.path());
        if (macro == null || file == null) {
            return project;
        }
        int line = file.line(macro.start());
        return new Place(
                macro.path(),
                macro.start(),
                file.lineStart(line) + file.lineText(line).length());
    }

    private static Place placeOf(Node node, String key, Place otherwise) {
        Setting setting = node.config().get(key);
        return setting == null ? otherwise : setting.place();
    }
}
