package dev.costlint.lint.relations;

import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import java.util.Map;

/**
 * What became of an earlier revision's nodes and relations.
 *
 * @param renames what each renamed node is now, by its earlier id
 */
public record Comparison(Map<NodeId, Node> renames, List<Orphan> orphans) {
    public static final Comparison NONE = new Comparison(Map.of(), List.of());

    public static Comparison between(Revision before, Revision after) {
        Map<NodeId, Node> renames = Renames.between(before, after);
        Warehouse then = before.project().target(before.query()).warehouse();
        if (!then.equals(after.project().target(after.query()).warehouse())) {
            // Names in two warehouses cannot be compared.
            return new Comparison(renames, List.of());
        }
        List<Orphan> orphans = new Leavings(before, after, renames).find();
        return new Comparison(renames, orphans.isEmpty() ? orphans : new Surroundings(after).complete(orphans));
    }
}
