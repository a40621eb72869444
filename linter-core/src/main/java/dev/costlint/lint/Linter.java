package dev.costlint.lint;

import dev.costlint.analysis.AnalysedRun;
import dev.costlint.analysis.Coverage;
import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.declared.Relations;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.lint.relations.Revision;
import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.memo.Step;
import dev.costlint.project.Compiled;
import dev.costlint.project.Declarations;
import dev.costlint.project.KnownColumns;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.SetupException;
import dev.costlint.project.facade.Project;
import dev.costlint.source.FileTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Checks one project, in four phases: it declares every node, summarises the models that the answer needs, parents
 * first, runs the model rules on each as it goes, and then runs the graph rules. It holds no results, so one linter
 * serves every snapshot.
 */
public final class Linter {
    /** Told how many models have been analysed, from any thread. */
    public interface Progress {
        Progress NONE = (done, all) -> {};

        void advanced(int done, int all);
    }

    /** All that is kept of a model once its plans are dropped. */
    record Checked(Summary summary, List<Finding> findings, Coverage coverage, Set<String> missingPackages) {}

    private final Project project;
    private final Settings settings;
    private final List<Rule> rules;
    private final Map<String, Set<String>> supersedes = new HashMap<>();
    private final Step<NodeId, Checked> checked = new Step<>("checked", this::checkModel);

    /** Apart from {@link #checked}, so that a reader is not analysed again when only its parent's findings change. */
    private final Step<NodeId, Summary> summary = new Step<>("summary", this::summarise);

    public Linter(Project project, Settings settings, List<Rule> rules) {
        this.project = project;
        this.settings = settings;
        this.rules = rules;
        rules.forEach(rule -> supersedes.put(rule.name(), rule.supersedes()));
    }

    public Project project() {
        return project;
    }

    /** Checks the selected models. Relations are compared with those of the earlier files, where any are given. */
    public Report check(
            Snapshot snapshot, Selection selection, Supplier<Optional<FileTree>> earlier, Progress progress) {
        return checkAgainst(snapshot, selection, () -> earlier.get().map(snapshot::next), progress);
    }

    /** As {@link #check}. The earlier snapshot is asked for once the models are analysed, so that it can reuse them. */
    public Report checkAgainst(
            Snapshot snapshot, Selection selection, Supplier<Optional<Snapshot>> earlier, Progress progress) {
        return snapshot.run(query -> new Check(this, query, selection).run(earlier, progress));
    }

    /** Runs only the model rules, on the selected files, declaring no more than their ancestors where it follows edits. */
    public Report checkModels(Snapshot snapshot, Selection files) {
        return snapshot.run(query -> new ModelCheck(this, query, files).run());
    }

    /** Returns what the plans of models say of their columns. */
    public KnownColumns columns(Query query) {
        return id -> summary(query, id).relation().table().columns().allNames();
    }

    Revision revision(Query query) {
        return new Revision(query, project, columns(query));
    }

    Settings settings() {
        return settings;
    }

    List<Rule> rules() {
        return rules;
    }

    Checked checked(Query query, NodeId id) {
        return query.get(checked, id);
    }

    List<Finding> mostSpecific(List<Finding> ofModel) {
        return Merging.mostSpecific(ofModel, supersedes);
    }

    /** Analyses one model afresh, with its plans. */
    public Model analyse(Query query, Node node) {
        return Model.analyse(query, project, node, relations(query), parent -> query.get(summary, parent));
    }

    public Summary summary(Query query, NodeId id) {
        return query.get(summary, id);
    }

    Graph graph(Query query) {
        return new Graph(
                project.declarations(query),
                project.target(query),
                settings.sizes().thresholds(),
                id -> query.get(summary, id),
                node -> analyse(query, node));
    }

    private Relations relations(Query query) {
        return new Relations(project.target(query).warehouse(), settings.sizes());
    }

    /** Goes level by level, so that no core waits for a parent that the other is still analysing. */
    void summariseAll(Query query, Declarations declarations, Set<NodeId> needed, Progress progress) {
        Map<NodeId, Integer> depths = new HashMap<>();
        List<NodeId> order = new ArrayList<>();
        for (Node node : declarations.nodes()) {
            if (node.hasSql() && needed.contains(node.id())) {
                depths.put(
                        node.id(),
                        1
                                + node.parents().stream()
                                        .mapToInt(parent -> depths.getOrDefault(parent, 0))
                                        .max()
                                        .orElse(0));
                order.add(node.id());
            }
        }
        order.sort(Comparator.comparing(depths::get));
        AtomicInteger done = new AtomicInteger();
        query.getAll(summary, order, () -> progress.advanced(done.incrementAndGet(), order.size()));
    }

    private Summary summarise(Query query, NodeId id) {
        Node node = Objects.requireNonNull(project.node(query, id));
        return node.hasSql() ? query.get(checked, id).summary() : Model.declared(node, relations(query));
    }

    private Checked checkModel(Query query, NodeId id) {
        Node node = Objects.requireNonNull(project.node(query, id));
        try {
            return checkModel(analyse(query, node));
        } catch (CancellationException | SetupException stop) {
            throw stop;
        } catch (RuntimeException | StackOverflowError failure) {
            // A fault of ours in one model must not hide the findings of the rest.
            return checkModel(Model.failed(node, relations(query), failure));
        }
    }

    private Checked checkModel(Model model) {
        NodeId id = model.node().id();
        List<Rule> active = model.node().installed() ? List.of() : rules;
        List<Finding> findings =
                Reporter.collect(active, id, Severity.ERROR, (rule, reporter) -> rule.check(model, reporter));
        Set<String> missingPackages = new HashSet<>();
        Map<Statement, List<Finding>> byStatement = new LinkedHashMap<>();
        for (AnalysedRun run : model.runs()) {
            for (Statement statement : run.statements()) {
                Severity limit = statement.isFullBuild() || statement.isGuessed() ? Severity.INFO : Severity.ERROR;
                byStatement.put(
                        statement,
                        Reporter.collect(active, id, limit, (rule, reporter) -> rule.check(statement, reporter)));
            }
            run.guesses().stream()
                    .map(Compiled.Guess::missingPackage)
                    .filter(Objects::nonNull)
                    .forEach(missingPackages::add);
        }
        findings.addAll(Merging.withAgreedFixes(byStatement, model.coverage()));
        return new Checked(model.summary(), Merging.distinct(findings), model.coverage(), missingPackages);
    }
}
