/**
 * What a model's plan does with rows, given its parents' summaries. Rules put their questions to {@link
 * dev.costlint.analysis.Model} and {@link dev.costlint.analysis.Statement}.
 */
@NullMarked
package dev.costlint.analysis;

import org.jspecify.annotations.NullMarked;
