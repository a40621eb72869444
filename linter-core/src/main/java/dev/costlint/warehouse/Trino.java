package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Trino {
    static final Warehouse WAREHOUSE = new Warehouse(
            "trino",
            "Trino",
            null,
            new Naming('"', true, true, Map.of("catalog", "database"), Map.of("STRING", "VARCHAR", "FLOAT", "DOUBLE")),
            EnumSet.of(Syntax.LAMBDAS),
            Set.of("view_security", "on_table_exists", "views_enabled"));

    private Trino() {}
}
