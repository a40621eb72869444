package dev.costlint.project.nodes;

import dev.costlint.project.Described;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.config.MergedConfig;
import dev.costlint.project.relations.Relation;
import dev.costlint.source.Place;
import java.util.List;

/**
 * A node after its parse pass, which reads no other node.
 *
 * @param relation what {@code this} gives, even for an ephemeral model
 * @param mentions its refs and sources, in order
 * @param problems those of running its template and hooks
 * @param namingProblems those of the macros that name it, which many nodes share
 */
public record Declared(
        Blueprint blueprint,
        MergedConfig config,
        Relation relation,
        Described described,
        List<Mention> mentions,
        List<Problem> problems,
        List<Problem> namingProblems) {
    /** A call of {@code ref} or {@code source}, and whether every real run makes it too. */
    public record Mention(Reference reference, Place place, boolean certain) {}

    public NodeId id() {
        return blueprint.id();
    }

    public boolean isMaterializedAs(String materialization) {
        return id().kind() == NodeId.Kind.MODEL && materialization.equals(config.value("materialized"));
    }

    public boolean isSurelyEnabled() {
        return config.enabled() && !config.enabledIsComputed();
    }

    /** Returns it without what most keystrokes change: where in their files its mentions are, and its own problems. */
    public Declared outline() {
        List<Mention> unplaced = mentions.stream()
                .map(mention -> new Mention(
                        mention.reference(), Place.startOf(mention.place().path()), mention.certain()))
                .toList();
        return new Declared(blueprint, config, relation, described, unplaced, List.of(), namingProblems);
    }

    /** Returns what {@code ref} or {@code source} gives for it. */
    public Relation asRead() {
        return isMaterializedAs("ephemeral") ? relation.asCte() : relation;
    }
}
