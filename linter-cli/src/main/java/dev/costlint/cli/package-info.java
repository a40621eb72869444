/** The command line. */
@NullMarked
package dev.costlint.cli;

import org.jspecify.annotations.NullMarked;
