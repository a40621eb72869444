/** Expressions without positions, which can be compared, rewritten and kept in a summary. */
@NullMarked
package dev.costlint.analysis.term;

import org.jspecify.annotations.NullMarked;
