/** Files and places in them: the one file-tree interface, over the disk, a git revision or editor buffers. */
@NullMarked
package dev.costlint.source;

import org.jspecify.annotations.NullMarked;
