/**
 * Parses and runs templates. Start at {@link Template}, {@link Block} and {@link Renderer}. Jinjava cuts a template
 * into tokens, builds its tree and dispatches its nodes to the tags here; no other package imports it.
 */
@NullMarked
package dev.costlint.jinja.render;

import org.jspecify.annotations.NullMarked;
