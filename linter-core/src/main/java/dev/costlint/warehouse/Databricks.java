package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Databricks {
    static final Warehouse WAREHOUSE = new Warehouse(
            "databricks",
            "Databricks",
            "spark",
            new Naming('`', true, true, Map.of("catalog", "database"), Map.of("LONG", "BIGINT")),
            EnumSet.of(
                    Syntax.DOUBLE_QUOTED_STRINGS,
                    Syntax.BACKTICK_NAMES,
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.NESTED_COMMENTS,
                    Syntax.COLON_PATHS,
                    Syntax.LAMBDAS,
                    Syntax.SEMI_JOINS,
                    Syntax.LATERAL_ALIASES),
            Set.of("liquid_clustered_by", "auto_liquid_cluster", "zorder", "databricks_compute", "databricks_tags"));

    private Databricks() {}
}
