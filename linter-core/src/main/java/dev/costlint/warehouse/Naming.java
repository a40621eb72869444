package dev.costlint.warehouse;

import java.util.Map;

/**
 * How dbt's adapter writes relations and types.
 *
 * @param quote the character around a quoted name
 * @param quotesByDefault whether names are quoted where {@code quoting} says nothing
 * @param hasDatabase whether relations have a part above the schema
 * @param aliases other names of config and profile keys, such as {@code dataset} for {@code schema}
 * @param typeLabels what {@code api.Column.translate_type} gives, by upper-case name
 */
public record Naming(
        char quote,
        boolean quotesByDefault,
        boolean hasDatabase,
        Map<String, String> aliases,
        Map<String, String> typeLabels) {}
