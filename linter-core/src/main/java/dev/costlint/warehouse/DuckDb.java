package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class DuckDb {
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
            Set.of());

    private DuckDb() {}
}
