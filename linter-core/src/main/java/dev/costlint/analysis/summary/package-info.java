/** What is known of a relation, in values that hold no positions and can be handed from a model to its readers. */
@NullMarked
package dev.costlint.analysis.summary;

import org.jspecify.annotations.NullMarked;
