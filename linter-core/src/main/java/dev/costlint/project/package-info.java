/** Reads a dbt project as dbt does: its nodes, config and relation names, and each model's SQL. */
@NullMarked
package dev.costlint.project;

import org.jspecify.annotations.NullMarked;
