/** Jinja2's lexical rules and its grammar of expressions. */
@NullMarked
package dev.costlint.jinja.syntax;

import org.jspecify.annotations.NullMarked;
