package dev.costlint.rules;

import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Severity;
import dev.costlint.project.Declarations;
import dev.costlint.project.Problem;

/** What could not be rendered or parsed, and so was not checked. */
public final class NotAnalysedRule extends ProblemRule {
    public NotAnalysedRule() {
        super(Problem.Kind.GAP, Severity.INFO);
    }

    @Override
    public String name() {
        return "not-analysed";
    }

    @Override
    public void check(Overview project, Reporter reporter) {
        super.check(project, reporter);
        for (Declarations.MissingPackage missing : project.declarations().missingPackages()) {
            int models = project.guesses().getOrDefault(missing.name(), 0);
            if (models > 0) {
                String message =
                        "the package " + Words.code(missing.name()) + " is not installed, so what its macros write in "
                                + Words.count(models, "model") + " was not checked";
                reporter.report(Severity.INFO, missing.place(), message)
                        .help("run `dbt deps`")
                        .about(missing.name());
            }
        }
    }
}
