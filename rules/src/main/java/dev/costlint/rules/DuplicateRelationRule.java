package dev.costlint.rules;

import dev.costlint.lint.Overview;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.project.Node;
import dev.costlint.project.Setting;
import dev.costlint.source.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Two nodes that build one relation. */
public final class DuplicateRelationRule implements Rule {
    @Override
    public String name() {
        return "duplicate-relation";
    }

    @Override
    public void check(Overview project, Reporter reporter) {
        for (List<Node> builders : project.claims().builders().values()) {
            if (builders.size() > 1) {
                // The node that took the name with an alias is the one to edit.
                List<Node> nodes = builders.stream()
                        .filter(project.claims()::isSurelyNamed)
                        .sorted(Comparator.comparing((Node node) -> !node.installed())
                                .thenComparing(node -> node.value("alias") != null))
                        .toList();
                nodes.stream().skip(1).forEach(node -> report(nodes.get(0), node, project, reporter));
            }
        }
    }

    private static void report(Node first, Node second, Overview project, Reporter reporter) {
        if (first.label().equals(second.label())
                && first.id().packageName().equals(second.id().packageName())) {
            // dbt refuses the names before it looks at the relations, which invalid-template reports.
            return;
        }
        Setting alias = second.config().get("alias");
        Place place =
                alias != null && alias.place().path().equals(second.place().path()) ? alias.place() : second.place();
        boolean isCertain =
                project.claims().isSurelyEnabled(first) && project.claims().isSurelyEnabled(second);
        String relation = Objects.requireNonNull(first.relation()).printed();
        boolean isRefused =
                relation.equals(Objects.requireNonNull(second.relation()).printed());
        reporter.report(
                        isCertain ? Severity.ERROR : Severity.WARNING,
                        place,
                        Words.code(second.label()) + " and " + Words.code(first.label()) + " both build " + relation)
                .note(
                        isRefused
                                ? "dbt refuses to parse such a project"
                                : "dbt takes the names to differ, but the warehouse does not, so one replaces the other")
                .related(first.place(), "this builds it too")
                .help("give one of them another alias or schema, or disable it")
                .about(first.label())
                .of(second.id());
    }
}
