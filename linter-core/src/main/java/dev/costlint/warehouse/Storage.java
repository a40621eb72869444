package dev.costlint.warehouse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How tables are laid out, and which filters prune them.
 *
 * @param partitionConfigs the config keys that partition a table
 * @param orderConfigs the config keys that cluster or sort it
 * @param undeclared the pruning that is assumed of a time column whose table's layout is not known
 * @param statistics whether a filter on any column may skip data, by the range of values in each file or block
 * @param timeLayout the config that lays a table out by a time column, written {@code %s}; null where dbt has none
 * @param valueLayout the same for any other column
 */
public record Storage(
        List<String> partitionConfigs,
        List<String> orderConfigs,
        Pruning partitions,
        Pruning ordering,
        Pruning undeclared,
        boolean statistics,
        @Nullable String timeLayout,
        @Nullable String valueLayout) {}
