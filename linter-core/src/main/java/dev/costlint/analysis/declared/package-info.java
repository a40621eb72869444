/** Combines what config and YAML declare about a relation with what its plan shows. */
@NullMarked
package dev.costlint.analysis.declared;

import org.jspecify.annotations.NullMarked;
