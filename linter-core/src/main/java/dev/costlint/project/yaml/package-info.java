/** YAML as dbt's loader reads it, with places, and within limits. */
@NullMarked
package dev.costlint.project.yaml;

import org.jspecify.annotations.NullMarked;
