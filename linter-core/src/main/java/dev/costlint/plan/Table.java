package dev.costlint.plan;

/**
 * Something outside the query that it reads: a node of the project, or a relation named directly.
 *
 * @param id equal for two names of the same relation
 * @param label its name in a message
 */
public record Table(String id, String label, Columns columns) {}
