/** What a model's template sees: dbt's context, with unknowns in place of the warehouse. */
@NullMarked
package dev.costlint.project.context;

import org.jspecify.annotations.NullMarked;
