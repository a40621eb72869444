/** Reads filters as conditions: what is tested, how, and against what. */
@NullMarked
package dev.costlint.analysis.predicate;

import org.jspecify.annotations.NullMarked;
