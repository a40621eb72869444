package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Redshift {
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
            Set.of("dist", "sort_type", "bind"));

    private Redshift() {}
}
