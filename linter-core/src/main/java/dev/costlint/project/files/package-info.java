/** Finds the files of a package, as dbt does. */
@NullMarked
package dev.costlint.project.files;

import org.jspecify.annotations.NullMarked;
