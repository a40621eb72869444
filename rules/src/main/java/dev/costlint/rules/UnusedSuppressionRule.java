package dev.costlint.rules;

import dev.costlint.lint.IdleSuppression;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.lint.Spelling;

/** An ignore comment that hides nothing or names no rule. */
public final class UnusedSuppressionRule implements Rule {
    @Override
    public String name() {
        return "unused-suppression";
    }

    @Override
    public boolean isSporadic() {
        return true;
    }

    @Override
    public void check(IdleSuppression suppression, Reporter reporter) {
        String rule = suppression.rule();
        if (rule.isEmpty()) {
            reporter.report(Severity.WARNING, suppression.place(), "this comment names no rule, so it hides nothing")
                    .help("name the rule in brackets, as in `costlint: ignore[cross-join]`");
        } else if (suppression.known().contains(rule)) {
            reporter.report(
                            Severity.INFO,
                            suppression.place(),
                            "there is no " + Words.code(rule) + " finding here to ignore")
                    .help("remove it, or move it to the finding's line");
        } else {
            reporter.report(
                            Severity.WARNING,
                            suppression.place(),
                            "there is no rule " + Words.code(rule) + Spelling.suggestion(rule, suppression.known()))
                    .help("correct the name; `costlint rules` lists them");
        }
    }
}
