package dev.costlint.rules;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Site;
import dev.costlint.lint.Draft;
import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Problem;
import dev.costlint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports one kind of problem with reading a project's files. */
abstract class ProblemRule implements Rule {
    private final Problem.Kind kind;
    private final Severity severity;

    ProblemRule(Problem.Kind kind, Severity severity) {
        this.kind = kind;
        this.severity = severity;
    }

    @Override
    public void check(Model model, Reporter reporter) {
        model.runs().forEach(run -> report(run.problems(), model.node().place(), reporter));
    }

    @Override
    public void check(Overview project, Reporter reporter) {
        report(project.declarations().problems(), null, reporter);
    }

    private void report(List<Problem> problems, @Nullable Place model, Reporter reporter) {
        for (Problem problem : problems) {
            if (problem.kind() == kind) {
                Site site = site(problem, model);
                Draft finding =
                        reporter.report(severity, site, problem.message()).help(problem.help());
                problem.related().stream()
                        .filter(place -> !place.equals(site.place()) && !place.equals(site.inMacro()))
                        .limit(3)
                        .forEach(place -> finding.related(place, "related"));
            }
        }
    }

    /** A model's problem inside a macro is shown at the model's call. */
    private static Site site(Problem problem, @Nullable Place model) {
        if (model == null || problem.place().path().equals(model.path())) {
            return new Site(problem.place(), null);
        }
        Place call = problem.related().stream()
                .filter(place -> place.path().equals(model.path()))
                .findFirst()
                .orElse(model);
        return new Site(call, problem.place().path().startsWith("builtin:") ? null : problem.place());
    }
}
