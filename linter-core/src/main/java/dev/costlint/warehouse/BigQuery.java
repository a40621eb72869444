package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

final class BigQuery {
    static final Warehouse WAREHOUSE = new Warehouse(
            "bigquery",
            "BigQuery",
            null,
            new Naming(
                    '`',
                    true,
                    true,
                    Map.of("project", "database", "dataset", "schema"),
                    Map.of("TEXT", "STRING", "FLOAT", "FLOAT64", "INTEGER", "INT64")),
            EnumSet.of(
                    Syntax.DOUBLE_QUOTED_STRINGS,
                    Syntax.BACKTICK_NAMES,
                    Syntax.QUOTED_PATHS,
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.TRIPLE_QUOTED_STRINGS,
                    Syntax.HASH_COMMENTS,
                    Syntax.PATH_UNNEST),
            Set.of(
                    "require_partition_filter",
                    "partition_expiration_days",
                    "hours_to_expiration",
                    "kms_key_name",
                    "grant_access_to"));

    private BigQuery() {}
}
