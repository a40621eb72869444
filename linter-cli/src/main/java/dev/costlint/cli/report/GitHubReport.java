package dev.costlint.cli.report;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.function.UnaryOperator;

/** Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request. */
public record GitHubReport(UnaryOperator<String> paths) {
    public void write(Report report, Writer out) throws IOException {
        for (Diagnostic diagnostic : report.diagnostics()) {
            Finding finding = diagnostic.finding();
            Location at = diagnostic.location();
            // GitHub refuses columns on an annotation of several lines.
            String columns = at.line() == at.endLine() ? ",col=" + at.column() + ",endColumn=" + at.endColumn() : "";
            out.write("::"
                    + (finding.severity() == Severity.INFO
                            ? "notice"
                            : finding.severity().word())
                    + " file=" + property(paths.apply(at.path())) + ",line=" + at.line() + ",endLine=" + at.endLine()
                    + columns
                    + ",title=" + property("costlint " + finding.rule()) + "::"
                    + data(Phrases.inFull(diagnostic, paths)) + "\n");
        }
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
