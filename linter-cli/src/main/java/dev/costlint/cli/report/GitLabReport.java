package dev.costlint.cli.report;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import java.io.IOException;
import java.io.Writer;
import java.util.function.UnaryOperator;

/** GitLab's code quality report. */
public record GitLabReport(UnaryOperator<String> paths) {
    public void write(Report report, Writer out) throws IOException {
        Json.write(report.diagnostics().stream().map(this::issue).toList(), out);
    }

    private Object issue(Diagnostic diagnostic) {
        Finding finding = diagnostic.finding();
        Location at = diagnostic.location();
        return Json.object(
                "description", finding.message() + (finding.help().isEmpty() ? "" : "; " + finding.help()),
                "check_name", finding.rule(),
                "fingerprint", diagnostic.fingerprint().toString(),
                "severity",
                        switch (finding.severity()) {
                            case ERROR -> "critical";
                            case WARNING -> "major";
                            case INFO -> "info";
                        },
                "location",
                        Json.object(
                                "path",
                                paths.apply(at.path()),
                                "lines",
                                Json.object("begin", at.line(), "end", at.endLine())));
    }
}
