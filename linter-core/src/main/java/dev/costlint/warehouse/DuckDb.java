package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class DuckDb {
    private static final Pruning ROW_GROUPS = Pruning.of(
            EnumSet.of(Shape.SCALAR_SUBQUERY, Shape.IN_SUBQUERY, Shape.JOINED_VALUE),
            EnumSet.of(Shape.DATE_ARITHMETIC, Shape.ARITHMETIC, Shape.FORMAT, Shape.TO_TEXT, Shape.INFIX_PATTERN));

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of("partitioned_by", "partition_by", "options.partition_by"),
                    List.of("sorted_by", "sort_by"),
                    Pruning.UNTOLD,
                    ROW_GROUPS,
                    ROW_GROUPS,
                    true,
                    null,
                    null),
            new Execution(
                    Execution.Ctes.SHARED,
                    Execution.Sorts.RUN,
                    Execution.Sorts.USEFUL,
                    Execution.UNPIVOT,
                    null,
                    "DuckDB runs it as a nested loop",
                    null),
            new Increments(
                    "delete+insert",
                    "delete+insert",
                    "delete+insert",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.UNVERIFIED,
                    "%s - interval 3 day",
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "duckdb",
            "DuckDB",
            null,
            new Naming('"', true, true, Map.of(), Map.of("STRING", "TEXT")),
            EnumSet.of(
                    Syntax.DOLLAR_QUOTED_STRINGS,
                    Syntax.NESTED_COMMENTS,
                    Syntax.LAMBDAS,
                    Syntax.JSON_ARROWS,
                    Syntax.SEMI_JOINS,
                    Syntax.FROM_FIRST,
                    Syntax.LATERAL_ALIASES),
            Set.of(),
            COSTS,
            new Inventory(Inventory.Case.IGNORED, Inventory.OF_CONNECTION, '"', true),
            DateRanges.TYPED);

    private DuckDb() {}
}
