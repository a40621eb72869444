package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Spark {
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
                    Shape.COALESCE,
                    Shape.SCALAR_SUBQUERY),
            Set.of());
    static final Pruning FILES = Pruning.of(
            EnumSet.of(Shape.TO_DATE),
            EnumSet.of(
                    Shape.TRUNCATION,
                    Shape.WEEK_TRUNCATION,
                    Shape.YEAR,
                    Shape.DATE_PART,
                    Shape.TEXT_FUNCTION,
                    Shape.DATE_ARITHMETIC,
                    Shape.ARITHMETIC,
                    Shape.COALESCE,
                    Shape.FORMAT,
                    Shape.TO_TEXT,
                    Shape.INFIX_PATTERN,
                    Shape.SCALAR_SUBQUERY,
                    Shape.IN_SUBQUERY,
                    Shape.JOINED_VALUE));

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of("partition_by"),
                    List.of(),
                    PARTITIONS,
                    FILES,
                    FILES,
                    true,
                    "partition_by=['%s'], cut to a date",
                    "partition_by=['%s']"),
            new Execution(
                    Execution.Ctes.INLINED,
                    Execution.Sorts.DROPPED,
                    Execution.Sorts.RUN,
                    Execution.UNPIVOT,
                    "Spark moves all rows to one partition",
                    "Spark runs it as a nested loop",
                    "Spark runs it as a nested loop"),
            new Increments(
                    "append",
                    "append",
                    "merge",
                    Increments.Overwrite.PARTITIONS_OR_TABLE,
                    Increments.Merge.PREDICATE,
                    "%s - interval 3 day",
                    null));

    static final Set<Syntax> SYNTAX = EnumSet.of(
            Syntax.DOUBLE_QUOTED_STRINGS,
            Syntax.BACKTICK_NAMES,
            Syntax.BACKSLASH_ESCAPES,
            Syntax.NESTED_COMMENTS,
            Syntax.COLON_PATHS,
            Syntax.LAMBDAS,
            Syntax.SEMI_JOINS,
            Syntax.LATERAL_ALIASES);

    static final Warehouse WAREHOUSE = new Warehouse(
            "spark",
            "Spark",
            null,
            new Naming('`', false, false, Map.of(), Map.of()),
            SYNTAX,
            Set.of(),
            COSTS,
            new Inventory(Inventory.Case.IGNORED, "show tables in ${schema}", '`', false),
            DateRanges.TYPED);

    private Spark() {}
}
