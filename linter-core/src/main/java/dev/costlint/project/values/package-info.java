/** The values and functions that every dbt template has, in YAML as in a model. */
@NullMarked
package dev.costlint.project.values;

import org.jspecify.annotations.NullMarked;
