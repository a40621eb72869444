/** The forms of a report. */
@NullMarked
package dev.costlint.cli.report;

import org.jspecify.annotations.NullMarked;
