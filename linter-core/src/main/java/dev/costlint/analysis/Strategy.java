package dev.costlint.analysis;

import dev.costlint.project.Node;
import dev.costlint.warehouse.Increments;
import dev.costlint.warehouse.Storage;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import java.util.stream.Stream;

/**
 * An incremental model's strategy, with its adapter's defaults applied.
 *
 * @param chosen whether its config names it
 * @param key the columns of its {@code unique_key}
 * @param boundsTarget whether predicates limit the stored rows that it searches
 */
public record Strategy(String name, boolean chosen, Effect effect, List<String> key, boolean boundsTarget) {
    public enum Effect {
        APPENDS,
        REPLACES_BY_KEY,
        /** Replaces the partitions, or the range, that the new rows fall in. */
        REPLACES_RANGE,
        REPLACES_TABLE,
        /** A project's own strategy, or the default of an adapter that is not known. */
        UNTOLD
    }

    static Strategy of(Node node, Warehouse warehouse, List<String> key) {
        Increments increments = warehouse.costs().increments();
        boolean keyed = isSet(node, "unique_key");
        String chosen =
                node.value("incremental_strategy") instanceof String text && !text.equals("default") ? text : null;
        String name = chosen != null ? chosen : keyed ? increments.keyedStrategy() : increments.strategy();
        Storage storage = warehouse.costs().storage();
        boolean hasParts = Stream.concat(storage.partitionConfigs().stream(), storage.orderConfigs().stream())
                .anyMatch(config -> isSet(node, config));
        Effect effect = switch (name) {
            case "append" -> Effect.APPENDS;
            case "merge", "delete+insert" -> keyed ? Effect.REPLACES_BY_KEY : Effect.APPENDS;
            case "microbatch", "replace_where" -> Effect.REPLACES_RANGE;
            case "insert_overwrite" ->
                switch (increments.overwrite()) {
                    case TABLE -> Effect.REPLACES_TABLE;
                    case PARTITIONS_OR_TABLE -> hasParts ? Effect.REPLACES_RANGE : Effect.REPLACES_TABLE;
                    case PARTITIONS ->
                        hasParts ? Effect.REPLACES_RANGE : chosen == null ? Effect.APPENDS : Effect.UNTOLD;
                };
            default -> Effect.UNTOLD;
        };
        return new Strategy(
                name, chosen != null, effect, key, isSet(node, "incremental_predicates") || isSet(node, "predicates"));
    }

    private static boolean isSet(Node node, String config) {
        Object value = node.value(config);
        return value != null && !value.equals("") && !value.equals(List.of());
    }

    public boolean replaces() {
        return effect == Effect.REPLACES_BY_KEY || effect == Effect.REPLACES_RANGE;
    }
}
