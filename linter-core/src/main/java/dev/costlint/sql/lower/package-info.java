/** Turns the parser's tree and the notes on its tokens into a plan, and resolves the names in it. */
@NullMarked
package dev.costlint.sql.lower;

import org.jspecify.annotations.NullMarked;
