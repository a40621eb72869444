/** Finds macros by name, in a project's packages and among the built-in ones, and parses each on first use. */
@NullMarked
package dev.costlint.project.macros;

import org.jspecify.annotations.NullMarked;
