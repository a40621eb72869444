/** Jinja2's built-in filters and tests. */
@NullMarked
package dev.costlint.jinja.filter;

import org.jspecify.annotations.NullMarked;
