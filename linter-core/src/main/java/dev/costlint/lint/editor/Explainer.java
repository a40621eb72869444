package dev.costlint.lint.editor;

import dev.costlint.analysis.Model;
import dev.costlint.memo.Query;

/** Draws a model's plan as text. */
public interface Explainer {
    String explain(Query query, Model model);
}
