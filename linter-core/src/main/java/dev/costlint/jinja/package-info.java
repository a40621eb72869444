/** Renders a template with Python's semantics to text and a source map. It knows nothing of dbt. */
@NullMarked
package dev.costlint.jinja;

import org.jspecify.annotations.NullMarked;
