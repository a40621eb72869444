/**
 * Steps memoised on what they read, over immutable snapshots of the files. Parallel runs, comparing revisions and
 * following edits all rest on this.
 */
@NullMarked
package dev.costlint.memo;

import org.jspecify.annotations.NullMarked;
