/**
 * A query as a small relational tree, with spans and resolved columns. It is all that analysis and rules see of SQL.
 *
 * <p>One SELECT is lowered, from the bottom, to: its {@code From} items and their joins, the WHERE filter, aggregate,
 * the HAVING filter, window, the QUALIFY filter, sort, project, distinct, limit. Only {@code Project} makes new names.
 * Every expression of the SELECT is over its {@code From} items, with aggregates and windows left in place, and with
 * aliases and positions replaced by what they stand for.
 *
 * <p>A CTE's plan is shared by its readers, so a plan is a graph. Key maps of nodes by identity.
 */
@NullMarked
package dev.costlint.plan;

import org.jspecify.annotations.NullMarked;
