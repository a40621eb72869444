package dev.costlint.project;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a node's relation beyond its name.
 *
 * @param conditional whether other vars, another environment or another target may enable or disable the node
 * @param sure whether its template and the naming macros ran to their end, so that no config was missed
 * @param pointer the view that dbt builds over the latest version of a model
 */
public record Footprint(
        boolean conditional, boolean sure, @Nullable RelationName pointer) {}
