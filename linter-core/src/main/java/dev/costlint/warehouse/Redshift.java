package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Redshift {
    private static final Pruning SORT_KEYS = new Pruning(
            Set.of(),
            EnumSet.of(
                    Shape.TRUNCATION,
                    Shape.WEEK_TRUNCATION,
                    Shape.YEAR,
                    Shape.DATE_PART,
                    Shape.TEXT_FUNCTION,
                    Shape.COALESCE,
                    Shape.FORMAT),
            EnumSet.of(Shape.TO_DATE));

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of(), List.of("sort"), Pruning.UNTOLD, SORT_KEYS, SORT_KEYS, true, "sort='%s'", "sort='%s'"),
            new Execution(
                    Execution.Ctes.SHARED,
                    Execution.Sorts.UNTOLD,
                    Execution.Sorts.USEFUL,
                    Execution.UNPIVOT,
                    "Redshift runs ranking functions with no partition on one slice",
                    null,
                    "Redshift runs some inequality joins as a nested loop"),
            new Increments(
                    "append",
                    "delete+insert",
                    "delete+insert",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.UNVERIFIED,
                    Increments.DATEADD,
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "redshift",
            "Redshift",
            "postgres",
            new Naming('"', true, true, Map.of("dbname", "database"), Map.of("STRING", "TEXT")),
            EnumSet.of(
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.DOLLAR_QUOTED_STRINGS,
                    Syntax.NESTED_COMMENTS,
                    Syntax.LATERAL_ALIASES,
                    Syntax.PATH_UNNEST),
            Set.of("dist", "sort_type", "bind"),
            COSTS,
            new Inventory(
                    Inventory.Case.IGNORED,
                    Inventory.COLUMNS + "from svv_tables\nwhere lower(table_schema) in (${schemas})",
                    '"',
                    false),
            DateRanges.TYPED);

    private Redshift() {}
}
