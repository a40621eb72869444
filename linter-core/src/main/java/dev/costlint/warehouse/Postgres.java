package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Postgres {
    static final Warehouse WAREHOUSE = new Warehouse(
            "postgres",
            "Postgres",
            null,
            new Naming('"', true, true, Map.of("dbname", "database"), Map.of("STRING", "TEXT")),
            EnumSet.of(Syntax.DOLLAR_QUOTED_STRINGS, Syntax.NESTED_COMMENTS, Syntax.JSON_ARROWS),
            Set.of("unlogged"));

    private Postgres() {}
}
