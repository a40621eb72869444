package dev.costlint.cli;

import dev.costlint.analysis.Coverage;
import dev.costlint.cli.report.GitHubReport;
import dev.costlint.cli.report.GitLabReport;
import dev.costlint.cli.report.JUnitReport;
import dev.costlint.cli.report.JsonReport;
import dev.costlint.cli.report.MarkdownReport;
import dev.costlint.cli.report.SarifReport;
import dev.costlint.cli.report.TextReport;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Report;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.source.FilePaths;
import dev.costlint.source.GitRepository;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a check is reported, and when it fails. */
final class ReportOptions {
    enum FailOn {
        INFO,
        WARNING,
        ERROR,
        NEVER
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), json, sarif, github, gitlab, junit or markdown.")
    private CheckFormat format = CheckFormat.TEXT;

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

    @Option(
            names = {"--quiet", "-q"},
            description = "Leave infos out of every report but the JSON one.")
    private boolean quiet;

    boolean fails(Report report) {
        return report.diagnostics().stream().anyMatch(this::fails)
                || (strict && report.count(Coverage.Level.NOT_ANALYSED) > 0);
    }

    private boolean fails(Diagnostic diagnostic) {
        return failOn != FailOn.NEVER
                && diagnostic.finding().severity().compareTo(Severity.valueOf(failOn.name())) >= 0;
    }

    void write(Report report, List<Rule> rules, Terminal terminal) throws IOException {
        if (output == null) {
            write(report, rules, terminal, terminal.out());
            return;
        }
        try (Writer file = Files.newBufferedWriter(Path.of(terminal.resolve(output)))) {
            write(report, rules, terminal, file);
        } catch (IOException failure) {
            throw new UsageException(
                    "cannot write `" + output + "`; give --output a file in a folder that exists and is writable");
        }
    }

    private void write(Report report, List<Rule> rules, Terminal terminal, Writer out) throws IOException {
        switch (format) {
            case TEXT ->
                out.write(new TextReport(terminal::relative, output == null && terminal.hasColour(), quiet).of(report));
            case JSON -> JsonReport.write(report, terminal::relative, out);
            case SARIF -> new SarifReport(inRepository(terminal), rules, Costlint.version()).write(shown(report), out);
            case GITHUB -> new GitHubReport(inRepository(terminal)).write(shown(report), out);
            case GITLAB -> new GitLabReport(inRepository(terminal)).write(shown(report), out);
            case JUNIT -> new JUnitReport(inRepository(terminal), this::fails).write(shown(report), out);
            case MARKDOWN -> new MarkdownReport(inRepository(terminal)).write(shown(report), out);
        }
    }

    private Report shown(Report report) {
        return report.keeping(
                report.diagnostics().stream()
                        .filter(one -> !quiet || one.finding().severity() != Severity.INFO)
                        .toList(),
                Report.Gate.NONE);
    }

    /** A code host knows a file by its path in the repository, whichever folder the job ran in. */
    private static UnaryOperator<String> inRepository(Terminal terminal) {
        GitRepository repository = GitRepository.around(terminal.resolve("."));
        return repository == null ? terminal::relative : path -> FilePaths.relative(repository.root(), path);
    }
}
