/** What an editor asks of the engine as its buffers change: findings, hints, what a name means, and edits to offer. */
@NullMarked
package dev.costlint.lint.editor;

import org.jspecify.annotations.NullMarked;
