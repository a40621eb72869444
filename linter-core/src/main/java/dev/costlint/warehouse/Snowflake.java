package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Snowflake {
    static final Warehouse WAREHOUSE = new Warehouse(
            "snowflake",
            "Snowflake",
            null,
            new Naming('"', false, true, Map.of(), Map.of("STRING", "TEXT")),
            EnumSet.of(
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.DOLLAR_QUOTED_STRINGS,
                    Syntax.SLASH_COMMENTS,
                    Syntax.COLON_PATHS,
                    Syntax.LAMBDAS,
                    Syntax.LATERAL_ALIASES),
            Set.of("snowflake_warehouse", "transient", "automatic_clustering", "copy_grants", "query_tag", "secure"));

    private Snowflake() {}
}
