/** Cuts SQL text into tokens, by the quoting and comment rules of its warehouse, and pairs its brackets. */
@NullMarked
package dev.costlint.sql.lex;

import org.jspecify.annotations.NullMarked;
