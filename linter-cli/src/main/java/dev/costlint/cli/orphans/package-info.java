/** Reads the list of relations that a warehouse gave, and reports those that no node claims. */
@NullMarked
package dev.costlint.cli.orphans;

import org.jspecify.annotations.NullMarked;
