package dev.costlint.rules;

import dev.costlint.lint.Severity;
import dev.costlint.project.Problem;

/** Jinja or YAML that dbt would refuse too. */
public final class InvalidTemplateRule extends ProblemRule {
    public InvalidTemplateRule() {
        super(Problem.Kind.INVALID, Severity.ERROR);
    }

    @Override
    public String name() {
        return "invalid-template";
    }
}
