/** The one entry to a project for later stages. */
@NullMarked
package dev.costlint.project.facade;

import org.jspecify.annotations.NullMarked;
