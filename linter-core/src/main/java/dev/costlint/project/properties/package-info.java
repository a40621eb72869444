/** Properties YAML: the config, columns and tests of nodes, and sources, snapshots and exposures. */
@NullMarked
package dev.costlint.project.properties;

import org.jspecify.annotations.NullMarked;
