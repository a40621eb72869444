package dev.costlint.lint.editor;

import dev.costlint.jinja.render.Block;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Renderer;
import dev.costlint.lint.Report;
import dev.costlint.lint.Selection;
import dev.costlint.lint.Workspace;
import dev.costlint.lint.gate.Baseline;
import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.memo.Step;
import dev.costlint.project.Node;
import dev.costlint.project.Options;
import dev.costlint.project.Run;
import dev.costlint.project.SetupException;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Content;
import dev.costlint.source.Edit;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.SourceFile;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One project, followed through edits. One thread uses it; any may {@link #cancel} that thread's work. */
public final class Session {
    /** The linter that the settings give, or why they give none. */
    private record Configured(@Nullable Linter linter, String refusal) {}

    private final Choices choices;
    private final Workspace.Part part;
    private final boolean isTrusted;
    private final Step<String, Configured> configure = new Step<>("configured", (query, unused) -> configure(query));
    private final Step<String, Outlook> outlooks = new Step<>("outlook", this::look);

    /** Apart from the results, all of which are dropped with the linter that they belong to. */
    private Snapshot settings;

    private Configured configured;
    private volatile Snapshot snapshot;
    private LastCommit lastCommit;

    /** Git is asked only in a trusted project, since a repository's own config can make it run programs. */
    public Session(Choices choices, Workspace.Part part, FileTree files, boolean isTrusted) {
        this.isTrusted = isTrusted;
        this.choices = choices;
        this.part = part;
        this.settings = Snapshot.followingEdits(files);
        this.configured = settings.run(query -> query.get(configure, ""));
        this.snapshot = Snapshot.followingEdits(files);
        this.lastCommit = new LastCommit(part);
    }

    /** Returns a part, if any is left of it, less the macros that projects keep outside their folders: they are no models. */
    public static Optional<Workspace.Part> withoutMacroFiles(Workspace.Part part, FileTree files) {
        if (part.looseFiles().isEmpty()) {
            return Optional.of(part);
        }
        List<String> models = part.looseFiles().stream()
                .filter(path -> !(files.read(path) instanceof Content.Text text)
                        || Block.scan(text.file()).stream().allMatch(block -> block.kind() == Block.Kind.SNAPSHOT))
                .toList();
        return models.isEmpty()
                ? Optional.empty()
                : Optional.of(new Workspace.Part(part.root(), models, new Selection(models)));
    }

    /** Moves on to other files, and lets work start again after {@link #cancel}. */
    public void edited(FileTree files, Predicate<String> mayDiffer) {
        settings = settings.edited(files, mayDiffer);
        Configured now = settings.run(query -> query.get(configure, ""));
        if (now.equals(configured)) {
            snapshot = snapshot.edited(files, mayDiffer);
        } else {
            configured = now;
            snapshot = Snapshot.followingEdits(files);
            lastCommit = new LastCommit(part);
        }
    }

    /** Asks git again which models have gone, when that is next needed. */
    public void diskChanged() {
        lastCommit = new LastCommit(part);
    }

    public void cancel() {
        snapshot.cancel();
    }

    /** Returns the findings that need no more than the selected models and their ancestors. */
    public Outcome checkModels(Selection selection) {
        return outcome(linter -> linter.checkModels(snapshot, selection));
    }

    /** Returns what {@code costlint check} finds in the selected files. */
    public Outcome check(Selection selection) {
        return outcome(linter -> linter.checkAgainst(
                snapshot,
                selection,
                () -> isTrusted ? lastCommit.beside(snapshot, selection) : Optional.empty(),
                Linter.Progress.NONE));
    }

    /** Returns the edits of a finding's fix, where it has one that a second render bears out. */
    public List<Edit> fix(Diagnostic diagnostic) {
        return Fixes.verified(linter(), snapshot, List.of(diagnostic));
    }

    public Outlook outlook(String path) {
        return snapshot.run(query -> query.get(outlooks, path));
    }

    /** Returns what the {@code ref}, {@code source} or macro call at an offset leads to. */
    public Optional<Symbol> symbolAt(SourceFile file, int offset) {
        return snapshot.run(query -> Optional.ofNullable(Symbol.at(query, linter(), file, offset)));
    }

    /** Returns the edits to make before a model's file is renamed. */
    public List<Edit> rename(String from, String to) {
        return new ModelRename(linter(), snapshot, from, to).edits();
    }

    /** Returns the SQL of a file's models as {@code costlint render} gives it, whose target may not be the one checked. */
    public List<Renderer.Result> render(String path, Run run) {
        Options given = choices.options();
        Options now = new Options(
                given.warehouse(),
                given.target(),
                given.vars(),
                given.profilesDir(),
                given.environment(),
                given.home(),
                Instant.now());
        Linter linter =
                new Choices(now, choices.rules(), choices.off(), choices.settingsFile()).linter(part, snapshot.files());
        return new Renderer(linter, run).render(new Snapshot(snapshot.files()), new Selection(List.of(path)));
    }

    /** Returns what an explainer makes of each of a file's models. */
    public List<String> explain(String path, Explainer explainer) {
        return snapshot.run(query -> modelsIn(query, path).stream()
                .map(node -> explainer.explain(query, linter().analyse(query, node)))
                .toList());
    }

    private Outlook look(Query query, String path) {
        return Outlook.of(modelsIn(query, path).stream()
                .map(node -> linter().analyse(query, node))
                .toList());
    }

    private List<Node> modelsIn(Query query, String path) {
        Project project = linter().project();
        return project.names(query).declaredIn(path).stream()
                .map(id -> Objects.requireNonNull(project.node(query, id)))
                .filter(Node::hasSql)
                .toList();
    }

    private Outcome outcome(Function<Linter, Report> check) {
        try {
            return Outcome.of(news(check.apply(linter())));
        } catch (SetupException refusal) {
            return Outcome.refused(String.valueOf(refusal.getMessage()));
        }
    }

    private Report news(Report report) {
        String path = FilePaths.child(part.root(), Baseline.NAME);
        Content baseline = settings.run(query -> query.read(path));
        if (baseline instanceof Content.Unreadable unreadable) {
            throw new SetupException(path + " " + unreadable.cause());
        }
        return baseline instanceof Content.Text text && !report.diagnostics().isEmpty()
                ? new Baseline(text.file(), report, false).regressions(report)
                : report;
    }

    private Linter linter() {
        Linter linter = configured.linter();
        if (linter == null) {
            throw new SetupException(configured.refusal());
        }
        return linter;
    }

    private Configured configure(Query query) {
        try {
            return new Configured(choices.linter(part, new Watched(query)), "");
        } catch (SetupException refusal) {
            return new Configured(null, String.valueOf(refusal.getMessage()));
        }
    }

    /** Files read through a query, so that a change to any that the settings name is noticed. */
    private record Watched(Query query) implements FileTree {
        @Override
        public Content read(String path) {
            return query.read(path);
        }

        @Override
        public Content head(String path) {
            return query.head(path);
        }

        @Override
        public List<Entry> list(String folder) {
            return query.list(folder);
        }
    }
}
