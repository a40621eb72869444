package dev.costlint.cli;

import dev.costlint.analysis.AnalysedRun;
import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.cli.report.Explanation;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Location;
import dev.costlint.lint.Spelling;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Query;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Node;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FileTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Draw a model's plan with its sizes, keys, multipliers and bounds, and the reason for each.")
final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "MODEL", description = "A model's name or file.")
    private String model = "";

    @Option(names = "--full", description = "Explain an incremental model's full build, not its incremental run.")
    private boolean full;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private Format format = Format.TEXT;

    @Mixin
    private ProjectOptions projects = new ProjectOptions();

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        FileTree files = new DiskTree();
        Choices choices =
                projects.choices(terminal, null, projects.rules(terminal).all(), Set.of());
        boolean isFile = model.endsWith(".sql");
        List<String> names = new ArrayList<>();
        for (Workspace.Part part : projects.parts(isFile ? List.of(model) : List.of(), files, terminal)) {
            Linter linter = choices.linter(part, files);
            Optional<Explanation> found = new Snapshot(files)
                    .run(query -> linter.project().declarations(query).nodes().stream()
                            .filter(node -> node.hasSql() && names.add(node.label()))
                            .filter(node -> isFile
                                    ? part.selection().includes(node.place().path())
                                    : node.label().equalsIgnoreCase(model))
                            .max(Comparator.comparing(Node::enabled))
                            .map(node -> explain(query, linter, node)));
            if (found.isPresent()) {
                found.get().write(format == Format.JSON, terminal.out());
                return Costlint.PASSED;
            }
        }
        throw new UsageException("there is no SQL model `" + model + "`" + Spelling.suggestion(model, names)
                + "; give its name or its file");
    }

    private Explanation explain(Query query, Linter linter, Node node) {
        Model analysed = linter.analyse(query, node);
        AnalysedRun run = full ? Objects.requireNonNullElse(analysed.fullBuild(), analysed.usual()) : analysed.usual();
        Statement statement = run.main();
        if (statement == null) {
            throw new UsageException(
                    "`" + node.label() + "` has no plan: " + run.coverage().cause() + "; see `costlint check "
                            + terminal.relative(node.place().path()) + "`");
        }
        return explanation(query, analysed, statement);
    }

    static Explanation explanation(Query query, Model analysed, Statement statement) {
        return new Explanation(
                statement,
                analysed.summary().relation(),
                span -> Location.of(query, statement.site(span).place()).line());
    }
}
