package dev.costlint.cli;

import dev.costlint.analysis.Coverage;
import dev.costlint.cli.report.JsonReport;
import dev.costlint.cli.report.TextReport;
import dev.costlint.lint.Choices;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FileTree;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check models for what they will multiply, rescan or leave behind.")
final class CheckCommand implements Callable<Integer> {
    enum FailOn {
        INFO,
        WARNING,
        ERROR,
        NEVER
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", description = "Files, folders, a project, or a folder above several (default: .).")
    private List<String> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private Format format = Format.TEXT;

    @Option(
            names = {"--output", "-o"},
            paramLabel = "FILE",
            description = "Write the report to a file.")
    private @Nullable String output;

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            description = "Exit 1 from this severity: error, warning (default), info or never.")
    private FailOn failOn = FailOn.WARNING;

    @Option(names = "--strict", description = "Exit 1 where a model could not be analysed.")
    private boolean strict;

    @Option(names = "--select", paramLabel = "RULE", split = ",", description = "Report only these rules.")
    private List<String> selected = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "RULE", split = ",", description = "Leave out these rules.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = {"--quiet", "-q"},
            description = "Leave infos out of the text report.")
    private boolean quiet;

    @SuppressWarnings("UnusedVariable") // No run keeps anything on disk, so every run does as it asks.
    @Option(names = "--no-cache", description = "Read and write no cache.")
    private boolean noCache;

    @Mixin
    private ProjectOptions projects = new ProjectOptions();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Report report = check();
        if (output == null) {
            write(report, terminal.out(), terminal.hasColour());
        } else {
            try (Writer file = Files.newBufferedWriter(Path.of(terminal.resolve(output)))) {
                write(report, file, false);
            } catch (IOException failure) {
                throw new UsageException(
                        "cannot write `" + output + "`; give --output a file in a folder that exists and is writable");
            }
        }
        boolean failed = failOn != FailOn.NEVER
                && report.diagnostics().stream()
                        .anyMatch(diagnostic ->
                                diagnostic.finding().severity().compareTo(Severity.valueOf(failOn.name())) >= 0);
        return failed || (strict && report.count(Coverage.Level.NOT_ANALYSED) > 0) ? Costlint.FAILED : Costlint.PASSED;
    }

    private Report check() {
        RuleSet rules = projects.rules(terminal);
        Choices choices = projects.choices(terminal, null, rules.all(), rules.leftOut(selected, ignored));
        FileTree files = new DiskTree();
        List<Report> reports = new ArrayList<>();
        try (ProgressLine progress = new ProgressLine(terminal)) {
            for (Workspace.Part part : projects.parts(paths, files, terminal)) {
                CompletableFuture<Optional<FileTree>> earlier =
                        CompletableFuture.supplyAsync(() -> part.beforeRenames(files));
                reports.add(choices.linter(part, files)
                        .check(new Snapshot(files), part.selection(), earlier::join, progress));
            }
        }
        return Report.join(reports);
    }

    private void write(Report report, Writer out, boolean colour) throws IOException {
        switch (format) {
            case TEXT -> out.write(new TextReport(terminal::relative, colour, quiet).of(report));
            case JSON -> JsonReport.write(report, terminal::relative, out);
        }
    }
}
