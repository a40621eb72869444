/** Lowers SQL to a plan. No other package sees JSqlParser. */
@NullMarked
package dev.costlint.sql;

import org.jspecify.annotations.NullMarked;
