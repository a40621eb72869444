package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Postgres {
    private static final Pruning PARTITIONS = Pruning.of(
            EnumSet.of(Shape.SCALAR_SUBQUERY),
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
                    Shape.COALESCE,
                    Shape.TO_TEXT,
                    Shape.IN_SUBQUERY));

    private static final Costs COSTS = new Costs(
            new Storage(List.of(), List.of(), PARTITIONS, Pruning.UNTOLD, PARTITIONS, false, null, null),
            new Execution(
                    Execution.Ctes.SHARED,
                    Execution.Sorts.RUN,
                    Execution.Sorts.RUN,
                    "CROSS JOIN LATERAL (VALUES ...) with a row for each of %s",
                    "Postgres sorts the whole input at once",
                    "Postgres runs it as a nested loop",
                    "Postgres runs it as a nested loop"),
            new Increments(
                    "append",
                    "delete+insert",
                    "delete+insert",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.PREDICATE,
                    "%s - interval '3 days'",
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "postgres",
            "Postgres",
            null,
            new Naming('"', true, true, Map.of("dbname", "database"), Map.of("STRING", "TEXT")),
            EnumSet.of(Syntax.DOLLAR_QUOTED_STRINGS, Syntax.NESTED_COMMENTS, Syntax.JSON_ARROWS),
            Set.of("unlogged"),
            COSTS,
            new Inventory(
                    Inventory.Case.LOWER_UNLESS_QUOTED,
                    Inventory.OF_CONNECTION
                            + "\nunion all\nselect current_database(), schemaname, matviewname, 'MATERIALIZED VIEW'"
                            + "\nfrom pg_matviews\nwhere lower(schemaname) in (${schemas})",
                    '"',
                    false),
            DateRanges.TYPED);

    private Postgres() {}
}
