package dev.costlint.cli.report;

import com.google.common.net.PercentEscaper;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** SARIF 2.1.0, for code scanning. */
public record SarifReport(UnaryOperator<String> paths, List<Rule> rules, String version) {
    private static final PercentEscaper URI = new PercentEscaper("-._~/", false);

    public void write(Report report, Writer out) throws IOException {
        Object driver = Json.object(
                "name",
                "costlint",
                "version",
                version,
                "rules",
                rules.stream().map(SarifReport::rule).toList());
        List<?> results = report.diagnostics().stream().map(this::result).toList();
        Object run =
                Json.object("tool", Json.object("driver", driver), "columnKind", "utf16CodeUnits", "results", results);
        Json.write(
                Json.object(
                        "$schema",
                        "https://json.schemastore.org/sarif-2.1.0.json",
                        "version",
                        "2.1.0",
                        "runs",
                        List.of(run)),
                out);
    }

    private static Object rule(Rule rule) {
        Object summary = Json.object("text", rule.summary());
        return Json.object(
                "id",
                rule.name(),
                "shortDescription",
                summary,
                "fullDescription",
                summary,
                "help",
                Json.object("text", rule.page(), "markdown", rule.page()));
    }

    private Object result(Diagnostic diagnostic) {
        Finding finding = diagnostic.finding();
        List<Object> related = new ArrayList<>();
        for (Diagnostic.Related other : diagnostic.related()) {
            related.add(Json.object(
                    "id",
                    related.size() + 1,
                    "physicalLocation",
                    place(other.location()),
                    "message",
                    message(other.message())));
        }
        return Json.object(
                "ruleId", finding.rule(),
                "level",
                        finding.severity() == Severity.INFO
                                ? "note"
                                : finding.severity().word(),
                "message", message(Phrases.inFull(diagnostic, paths)),
                "locations", List.of(Json.object("physicalLocation", place(diagnostic.location()))),
                "relatedLocations", related,
                "partialFingerprints",
                        Json.object("costlint/v1", diagnostic.fingerprint().toString()));
    }

    /** In a message, braces mark an argument and square brackets a link. */
    private static Object message(String text) {
        return Json.object("text", text.replaceAll("[{}]", "$0$0").replaceAll("[\\[\\]]", "\\\\$0"));
    }

    private Object place(Location at) {
        return Json.object(
                "artifactLocation", Json.object("uri", URI.escape(paths.apply(at.path()))),
                "region",
                        Json.object(
                                "startLine",
                                at.line(),
                                "startColumn",
                                at.column(),
                                "endLine",
                                at.endLine(),
                                "endColumn",
                                at.endColumn()));
    }
}
