/** The language server: the engine over the editor's buffers. It holds no lint logic. */
@NullMarked
package dev.costlint.lsp;

import org.jspecify.annotations.NullMarked;
