package dev.costlint.project;

import org.jspecify.annotations.Nullable;

/**
 * Where a node lives in the warehouse. The parts have no quotes.
 *
 * @param printed as dbt prints it
 */
public record RelationName(
        @Nullable String database, @Nullable String schema, String identifier, String printed) {}
