package dev.costlint.lint.relations;

import dev.costlint.analysis.Site;
import dev.costlint.project.Node;
import dev.costlint.project.RelationName;
import dev.costlint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A relation that an earlier revision built and no node builds now.
 *
 * @param before the node that built it
 * @param after what became of that node; null where it is gone
 * @param site the edit that left it behind. A macro or a setting that many nodes share is its {@code inMacro}
 * @param drop the statement that removes it
 */
public record Orphan(
        Node before,
        @Nullable Node after,
        Cause cause,
        RelationName relation,
        String kind,
        Site site,
        String drop,
        List<Reader> readers) {
    public enum Cause {
        /** The node has another name, and no alias. */
        RENAMED,
        DELETED,
        DISABLED,
        EPHEMERAL,
        VERSIONED,
        /** Its database, schema or alias is another. */
        MOVED
    }

    /** Something that still names the relation, in words such as "the exposure `finance`". */
    public record Reader(String what, Place place) {}

    Orphan readBy(List<Reader> found) {
        return new Orphan(before, after, cause, relation, kind, site, drop, found);
    }
}
