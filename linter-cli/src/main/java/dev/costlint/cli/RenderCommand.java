package dev.costlint.cli;

import dev.costlint.cli.report.JsonReport;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Renderer;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.Run;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FileTree;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print models' SQL as dbt would compile it.")
final class RenderCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", description = "Files, folders or a project (default: .).")
    private List<String> paths = new ArrayList<>();

    @Option(names = "--incremental", description = "Compile incremental models as if their table existed.")
    private boolean incremental;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private Format format = Format.TEXT;

    @Mixin
    private ProjectOptions projects = new ProjectOptions();

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Choices choices = projects.choices(
                terminal, Instant.now(), projects.rules(terminal).all(), Set.of());
        FileTree files = new DiskTree();
        List<Renderer.Result> results = new ArrayList<>();
        for (Workspace.Part part : projects.parts(paths, files, terminal)) {
            Linter linter = choices.linter(part, files);
            results.addAll(new Renderer(linter, incremental ? Run.INCREMENTAL : Run.FULL)
                    .render(new Snapshot(files), part.selection()));
        }
        if (results.isEmpty()) {
            throw new UsageException(
                    "there is no enabled SQL model to render; give a file or folder under the project's model-paths");
        }
        if (format == Format.JSON) {
            JsonReport.write(results, terminal::relative, terminal.out());
        }
        for (Renderer.Result result : results) {
            if (result.sql() == null) {
                result.problems()
                        .forEach((at, problem) -> terminal.err()
                                .println("costlint: " + terminal.relative(at.path()) + ":" + at.line() + ":"
                                        + at.column() + ": " + problem.message()));
            } else if (format == Format.TEXT) {
                terminal.out()
                        .println((results.size() > 1
                                        ? "-- "
                                                + terminal.relative(
                                                        result.node().place().path()) + "\n"
                                        : "")
                                + result.sql());
            }
        }
        return results.stream().anyMatch(result -> result.sql() == null) ? Costlint.FAILED : Costlint.PASSED;
    }
}
