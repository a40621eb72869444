/** What follows a check in CI: comparing it with a base revision or a baseline, and applying its fixes. */
@NullMarked
package dev.costlint.lint.gate;

import org.jspecify.annotations.NullMarked;
