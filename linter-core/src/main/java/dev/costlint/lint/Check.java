package dev.costlint.lint;

import dev.costlint.analysis.Coverage;
import dev.costlint.lint.relations.Claims;
import dev.costlint.lint.relations.Comparison;
import dev.costlint.lint.relations.Orphan;
import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.SetupException;
import dev.costlint.project.facade.Project;
import dev.costlint.source.FilePaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One check of a project's selected models: it gathers all rules' findings, and keeps those that are wanted. */
final class Check {
    private final Linter linter;
    private final Project project;
    private final Settings settings;
    private final Query query;
    private final Selection selection;
    private final Declarations declarations;
    private final Graph graph;
    private final List<Node> selected;
    private final Suppressions suppressions;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Report.Covered> coverage = new ArrayList<>();
    private final Map<String, Integer> guesses = new HashMap<>();

    /** The nodes that built orphans, whose {@code meta} still speaks for them. */
    private final Map<NodeId, Node> gone = new HashMap<>();

    Check(Linter linter, Query query, Selection selection) {
        this.linter = linter;
        this.project = linter.project();
        this.settings = linter.settings();
        this.query = query;
        this.selection = selection;
        this.declarations = project.declarations(query);
        this.graph = linter.graph(query);
        this.selected = nodesOf(selection);
        this.suppressions = new Suppressions(query, linter.rules());
    }

    private List<Node> nodesOf(Selection some) {
        return some.nodes(declarations).stream()
                .filter(node -> !settings.excluded().test(node.place().path()))
                .toList();
    }

    Report run(Supplier<Optional<Snapshot>> earlier, Linter.Progress progress) {
        linter.summariseAll(query, declarations, graph.withAncestors(selected), progress);
        selected.forEach(this::checkNode);
        checkMacros(progress);
        Comparison comparison = earlier.get().map(this::compare).orElse(Comparison.NONE);
        checkProject(comparison);
        List<Finding> wanted = new ArrayList<>(wanted(findings));
        wanted.addAll(wanted(idleSuppressions()));

        Set<String> checked = ids(selected);
        long disabled = declarations.nodes().stream()
                .filter(node -> !node.enabled()
                        && node.id().kind() == NodeId.Kind.MODEL
                        && selection.has(node)
                        && !checked.contains(node.id().toString()))
                .count();
        Map<String, String> renames = new HashMap<>();
        comparison
                .renames()
                .forEach((old, now) -> renames.put(old.toString(), now.id().toString()));
        Scope scope =
                new Scope(declarations.name(), isWhole(), ids(declarations.nodes()), checked, settings.off(), renames);
        return Report.join(List.of(new Report(
                Diagnostic.of(wanted, query, project, declarations.nodes()),
                coverage,
                (int) disabled,
                List.of(project.target(query)),
                List.of(scope),
                Report.Gate.NONE)));
    }

    private static Set<String> ids(List<Node> nodes) {
        return nodes.stream().map(node -> node.id().toString()).collect(Collectors.toSet());
    }

    private boolean isWhole() {
        return selection.includes(project.root());
    }

    private void checkNode(Node node) {
        Linter.Checked model = linter.checked(query, node.id());
        findings.addAll(findingsOf(node));
        model.missingPackages().forEach(name -> guesses.merge(name, 1, Integer::sum));
        if (node.id().kind() == NodeId.Kind.MODEL) {
            coverage.add(new Report.Covered(node.label(), node.place().path(), model.coverage()));
        }
    }

    private List<Finding> findingsOf(Node node) {
        List<Finding> own = new ArrayList<>(linter.checked(query, node.id()).findings());
        own.addAll(collect(node.id(), (rule, reporter) -> rule.check(node, graph, reporter)));
        return linter.mostSpecific(own);
    }

    /** A macro's faults show only in the models that call it, and any model may. */
    private void checkMacros(Linter.Progress progress) {
        Set<String> files =
                project.macroFiles(query).stream().filter(selection::includes).collect(Collectors.toSet());
        if (isWhole() || files.isEmpty()) {
            return;
        }
        List<Node> others = nodesOf(new Selection(List.of(project.root()))).stream()
                .filter(node -> !selection.has(node))
                .toList();
        linter.summariseAll(query, declarations, graph.withAncestors(others), progress);
        others.stream()
                .flatMap(node -> findingsOf(node).stream())
                .filter(finding -> finding.site().inMacro() != null
                        && files.contains(finding.site().inMacro().path()))
                .forEach(findings::add);
    }

    private Comparison compare(Snapshot earlier) {
        try {
            return earlier.run(then -> Comparison.between(linter.revision(then), linter.revision(query)));
        } catch (SetupException noProjectThen) {
            return Comparison.NONE;
        }
    }

    private void checkProject(Comparison comparison) {
        List<Orphan> orphans = comparison.orphans().stream()
                .filter(orphan -> !settings.acknowledges(orphan))
                .toList();
        orphans.forEach(orphan -> gone.put(orphan.before().id(), orphan.before()));
        Overview overview = new Overview(
                declarations, graph, project.destination(query), new Claims(query, project), orphans, guesses);
        collect(null, (rule, reporter) -> rule.check(overview, reporter)).stream()
                .filter(this::isSelected)
                .forEach(findings::add);
    }

    private boolean isSelected(Finding finding) {
        return isWhole() || selection.includes(finding.place().path());
    }

    /** Whether a macro's comment serves is known only once all models that may call it have been understood. */
    private List<Finding> idleSuppressions() {
        List<Finding> idle = new ArrayList<>();
        Map<String, Boolean> understood = new HashMap<>();
        for (Node node : selected) {
            boolean isAnalysed = linter.checked(query, node.id()).coverage().level() == Coverage.Level.ANALYSED;
            understood.merge(node.place().path(), isAnalysed, Boolean::logicalAnd);
            idle.addAll(report(null, suppressions.idleIn(node)));
        }
        boolean allUnderstood = isWhole() && !understood.containsValue(false);
        for (Node node : selected) {
            Boolean isUnderstood = understood.remove(node.place().path());
            if (isUnderstood != null) {
                idle.addAll(report(node.id(), suppressions.idleIn(node.place().path(), isUnderstood)));
            }
        }
        for (String path : project.macroFiles(query)) {
            idle.addAll(report(
                    null, suppressions.idleIn(path, allUnderstood && FilePaths.isWithin(path, project.root()))));
        }
        return idle.stream().filter(this::isSelected).toList();
    }

    private List<Finding> report(@Nullable NodeId model, List<IdleSuppression> idle) {
        return idle.isEmpty()
                ? List.of()
                : collect(model, (rule, reporter) -> idle.forEach(one -> rule.check(one, reporter)));
    }

    private List<Finding> collect(@Nullable NodeId model, BiConsumer<Rule, Reporter> check) {
        return Reporter.collect(linter.rules(), model, Severity.ERROR, check);
    }

    private List<Finding> wanted(List<Finding> found) {
        List<Finding> wanted = new ArrayList<>();
        for (Finding finding : Merging.distinct(found)) {
            NodeId id = finding.model();
            Node model = id == null
                    ? null
                    : Optional.ofNullable(project.node(query, id)).orElse(gone.get(id));
            if (!suppressions.hides(finding, model) && settings.wants(finding)) {
                wanted.add(settings.weighed(finding));
            }
        }
        return wanted;
    }
}
