package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Spark {
    static final Warehouse WAREHOUSE = new Warehouse(
            "spark",
            "Spark",
            null,
            new Naming('`', false, false, Map.of(), Map.of()),
            EnumSet.of(
                    Syntax.DOUBLE_QUOTED_STRINGS,
                    Syntax.BACKTICK_NAMES,
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.NESTED_COMMENTS,
                    Syntax.COLON_PATHS,
                    Syntax.LAMBDAS,
                    Syntax.SEMI_JOINS,
                    Syntax.LATERAL_ALIASES),
            Set.of());

    private Spark() {}
}
