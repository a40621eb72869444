package dev.costlint.lint;

import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.facade.Project;
import dev.costlint.project.passes.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The part of a check that needs only the selected files' models and their ancestors, which an editor shows while the
 * graph is still being built. It knows no other model, so it is never the last word.
 */
record ModelCheck(Linter linter, Query query, Selection selection) {
    Report run() {
        Project project = linter.project();
        Names names = project.names(query);
        List<Node> selected = selection.paths().stream()
                .filter(path -> !linter.settings().excluded().test(path))
                .flatMap(path -> names.declaredIn(path).stream())
                .map(id -> Objects.requireNonNull(project.node(query, id)))
                .filter(selection::has)
                .toList();
        Suppressions suppressions = new Suppressions(query, linter.rules());
        List<Finding> findings = new ArrayList<>();
        List<Report.Covered> coverage = new ArrayList<>();
        for (Node node : selected) {
            Linter.Checked model = linter.checked(query, node.id());
            for (Finding finding : linter.mostSpecific(model.findings())) {
                if (!suppressions.hides(finding, node) && linter.settings().wants(finding)) {
                    findings.add(linter.settings().weighed(finding));
                }
            }
            if (node.id().kind() == NodeId.Kind.MODEL) {
                coverage.add(new Report.Covered(node.label(), node.place().path(), model.coverage()));
            }
        }
        Scope scope = new Scope(names.projectName(), false, names.uniqueIds(), Set.of(), Set.of(), Map.of());
        return new Report(
                Diagnostic.of(findings, query, project, selected),
                coverage,
                0,
                List.of(),
                List.of(scope),
                Report.Gate.NONE);
    }
}
