/** Relations and columns as templates see them, and how each adapter prints them. */
@NullMarked
package dev.costlint.project.relations;

import org.jspecify.annotations.NullMarked;
