/** Follows rows up a plan: how many there are, which keys tell them apart, and what has multiplied them. */
@NullMarked
package dev.costlint.analysis.rows;

import org.jspecify.annotations.NullMarked;
