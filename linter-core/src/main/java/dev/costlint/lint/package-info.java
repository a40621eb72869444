/** Runs rules over projects, and gives their findings: merged, suppressed, fingerprinted and ranked. */
@NullMarked
package dev.costlint.lint;

import org.jspecify.annotations.NullMarked;
