package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class Athena {
    static final Warehouse WAREHOUSE = new Warehouse(
            "athena",
            "Athena",
            null,
            new Naming('"', true, true, Map.of("catalog", "database"), Map.of("STRING", "VARCHAR", "TEXT", "VARCHAR")),
            EnumSet.of(Syntax.LAMBDAS),
            Set.of("s3_data_dir", "s3_data_naming", "lf_tags_config", "write_compression"));

    private Athena() {}
}
