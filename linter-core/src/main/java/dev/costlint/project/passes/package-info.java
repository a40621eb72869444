/** dbt's passes over a project: declaring each node, joining them into a graph, and compiling a model. */
@NullMarked
package dev.costlint.project.passes;

import org.jspecify.annotations.NullMarked;
