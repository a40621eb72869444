package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Trino {
    static final Pruning PARTITIONS = Pruning.of(
            EnumSet.of(
                    Shape.TO_DATE,
                    Shape.TRUNCATION,
                    Shape.WEEK_TRUNCATION,
                    Shape.YEAR,
                    Shape.DATE_PART,
                    Shape.TEXT_FUNCTION,
                    Shape.DATE_ARITHMETIC,
                    Shape.ARITHMETIC,
                    Shape.FORMAT,
                    Shape.INFIX_PATTERN,
                    Shape.SCALAR_SUBQUERY,
                    Shape.IN_SUBQUERY,
                    Shape.JOINED_VALUE),
            EnumSet.of(Shape.COALESCE));
    static final Pruning FILES = Pruning.of(
            EnumSet.of(
                    Shape.TO_DATE,
                    Shape.TRUNCATION,
                    Shape.YEAR,
                    Shape.SCALAR_SUBQUERY,
                    Shape.IN_SUBQUERY,
                    Shape.JOINED_VALUE),
            EnumSet.of(
                    Shape.WEEK_TRUNCATION,
                    Shape.DATE_PART,
                    Shape.TEXT_FUNCTION,
                    Shape.DATE_ARITHMETIC,
                    Shape.ARITHMETIC,
                    Shape.COALESCE,
                    Shape.FORMAT,
                    Shape.TO_TEXT,
                    Shape.INFIX_PATTERN));

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of("partition_by", "properties.partitioning", "properties.partitioned_by"),
                    List.of("properties.sorted_by"),
                    PARTITIONS,
                    FILES,
                    FILES,
                    true,
                    "properties={'partitioning': \"ARRAY['day(%s)']\"} on Iceberg",
                    "properties={'partitioning': \"ARRAY['%s']\"} on Iceberg"),
            new Execution(
                    Execution.Ctes.INLINED,
                    Execution.Sorts.DROPPED,
                    Execution.Sorts.DROPPED,
                    "CROSS JOIN UNNEST of an ARRAY of %s",
                    "Trino runs it on one node",
                    "Trino runs it as a cross join and a filter",
                    "Trino runs it as a cross join and a filter"),
            new Increments(
                    "append",
                    "append",
                    "merge",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.PREDICATE_OR_KEY,
                    Increments.MINUS_INTERVAL,
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "trino",
            "Trino",
            null,
            new Naming('"', true, true, Map.of("catalog", "database"), Map.of("STRING", "VARCHAR", "FLOAT", "DOUBLE")),
            EnumSet.of(Syntax.LAMBDAS),
            Set.of("view_security", "on_table_exists", "views_enabled"),
            COSTS,
            new Inventory(Inventory.Case.IGNORED, Inventory.OF_DATABASE, '"', true),
            DateRanges.WITHOUT_ZONES);

    private Trino() {}
}
