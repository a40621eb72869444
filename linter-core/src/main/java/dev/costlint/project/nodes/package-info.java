/** Which nodes a project has, from its files and YAML, before any template is run. */
@NullMarked
package dev.costlint.project.nodes;

import org.jspecify.annotations.NullMarked;
