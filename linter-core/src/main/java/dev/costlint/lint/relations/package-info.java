/** What a project builds in the warehouse, and what a change to it leaves there. */
@NullMarked
package dev.costlint.lint.relations;

import org.jspecify.annotations.NullMarked;
