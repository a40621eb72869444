package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class BigQuery {
    private static final Pruning PARTITIONS = Pruning.of(
            EnumSet.of(
                    Shape.TO_DATE,
                    Shape.TRUNCATION,
                    Shape.WEEK_TRUNCATION,
                    Shape.YEAR,
                    Shape.DATE_ARITHMETIC,
                    Shape.ISO_FORMAT),
            EnumSet.of(
                    Shape.DATE_PART,
                    Shape.TEXT_FUNCTION,
                    Shape.ARITHMETIC,
                    Shape.COALESCE,
                    Shape.FORMAT,
                    Shape.TO_TEXT,
                    Shape.OTHER_FUNCTION,
                    Shape.SCALAR_SUBQUERY));
    private static final Pruning CLUSTERS = Pruning.of(
            Set.of(),
            EnumSet.of(
                    Shape.TO_DATE,
                    Shape.TRUNCATION,
                    Shape.WEEK_TRUNCATION,
                    Shape.YEAR,
                    Shape.DATE_PART,
                    Shape.TEXT_FUNCTION,
                    Shape.DATE_ARITHMETIC,
                    Shape.ARITHMETIC,
                    Shape.COALESCE,
                    Shape.FORMAT,
                    Shape.ISO_FORMAT,
                    Shape.TO_TEXT,
                    Shape.OTHER_FUNCTION));

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of("partition_by"),
                    List.of("cluster_by"),
                    PARTITIONS,
                    CLUSTERS,
                    PARTITIONS,
                    false,
                    "partition_by={'field': '%s'} with its data_type",
                    "cluster_by=['%s']"),
            new Execution(
                    Execution.Ctes.INLINED,
                    Execution.Sorts.UNTOLD,
                    Execution.Sorts.RUN,
                    Execution.UNPIVOT,
                    "BigQuery sorts it on one worker",
                    null,
                    null),
            new Increments(
                    "merge",
                    "merge",
                    "merge",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.PREDICATE,
                    "%s - interval 3 day",
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "bigquery",
            "BigQuery",
            null,
            new Naming(
                    '`',
                    true,
                    true,
                    Map.of("project", "database", "dataset", "schema"),
                    Map.of("TEXT", "STRING", "FLOAT", "FLOAT64", "INTEGER", "INT64")),
            EnumSet.of(
                    Syntax.DOUBLE_QUOTED_STRINGS,
                    Syntax.BACKTICK_NAMES,
                    Syntax.QUOTED_PATHS,
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.TRIPLE_QUOTED_STRINGS,
                    Syntax.HASH_COMMENTS,
                    Syntax.PATH_UNNEST),
            Set.of(
                    "require_partition_filter",
                    "partition_expiration_days",
                    "hours_to_expiration",
                    "kms_key_name",
                    "grant_access_to"),
            COSTS,
            new Inventory(
                    Inventory.Case.KEPT,
                    Inventory.COLUMNS + "from ${database}.${schema}.INFORMATION_SCHEMA.TABLES",
                    '`',
                    true),
            DateRanges.STRINGS);

    private BigQuery() {}
}
