package dev.costlint.cli.report;

import dev.costlint.analysis.Coverage;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Renderer;
import dev.costlint.lint.Report;
import dev.costlint.project.Node;
import dev.costlint.project.RelationName;
import dev.costlint.project.Target;
import dev.costlint.source.Place;
import dev.costlint.warehouse.Warehouse;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The JSON reports of {@code check} and {@code render}. Their fields are a contract: add, but do not change. */
public final class JsonReport {
    private static final int VERSION = 1;

    private JsonReport() {}

    public static void write(Report report, UnaryOperator<String> paths, Writer out) throws IOException {
        List<?> findings = report.diagnostics().stream()
                .map(diagnostic -> finding(diagnostic, paths))
                .toList();
        Json.write(Json.object("version", VERSION, "findings", findings, "summary", summary(report, paths)), out);
    }

    public static void write(List<Renderer.Result> results, UnaryOperator<String> paths, Writer out)
            throws IOException {
        Json.write(
                Json.object(
                        "models",
                        results.stream().map(result -> model(result, paths)).toList()),
                out);
    }

    private static Map<String, @Nullable Object> finding(Diagnostic diagnostic, UnaryOperator<String> paths) {
        Finding finding = diagnostic.finding();
        Map<String, @Nullable Object> object = Json.object(
                "rule",
                finding.rule(),
                "severity",
                finding.severity().word(),
                "message",
                finding.message(),
                "help",
                finding.help(),
                "notes",
                diagnostic.notes(),
                "model",
                diagnostic.model());
        object.putAll(location(diagnostic.location(), paths));
        finding.details()
                .forEach((field, value) ->
                        object.put(field, value instanceof Place place ? paths.apply(place.path()) : value));
        object.put("fingerprint", diagnostic.fingerprint().toString());
        object.put("fixable", diagnostic.edit() != null);
        Location cause = diagnostic.cause();
        if (cause != null) {
            object.put("cause", cause.words(paths));
        }
        object.put(
                "related",
                diagnostic.related().stream()
                        .map(related -> related(related, paths))
                        .toList());
        return object;
    }

    private static Map<String, @Nullable Object> related(Diagnostic.Related related, UnaryOperator<String> paths) {
        Map<String, @Nullable Object> object = location(related.location(), paths);
        object.put("message", related.message());
        return object;
    }

    private static Map<String, @Nullable Object> location(Location at, UnaryOperator<String> paths) {
        return Json.object(
                "path",
                paths.apply(at.path()),
                "line",
                at.line(),
                "column",
                at.column(),
                "endLine",
                at.endLine(),
                "endColumn",
                at.endColumn());
    }

    private static Map<String, @Nullable Object> summary(Report report, UnaryOperator<String> paths) {
        List<Coverage> coverage =
                report.coverage().stream().map(Report.Covered::coverage).toList();
        List<?> partial = report.partial().stream()
                .map(model -> Json.object(
                        "model",
                        model.model(),
                        "path",
                        paths.apply(model.path()),
                        "cause",
                        model.coverage().cause()))
                .toList();
        return Json.object(
                "models",
                coverage.size(),
                "analysed",
                report.count(Coverage.Level.ANALYSED),
                "partial",
                partial.size(),
                "notAnalysed",
                report.count(Coverage.Level.NOT_ANALYSED),
                "disabled",
                report.disabled(),
                "atBase",
                report.gate().atBase(),
                "inBaseline",
                report.gate().inBaseline(),
                "staleInBaseline",
                report.gate().stale(),
                "tokens",
                coverage.stream().mapToLong(Coverage::tokens).sum(),
                "opaqueTokens",
                coverage.stream().mapToLong(Coverage::opaqueTokens).sum(),
                "adapters",
                report.targets().stream()
                        .map(Target::warehouse)
                        .filter(Warehouse::isKnown)
                        .map(Warehouse::adapter)
                        .distinct()
                        .toList(),
                "partialModels",
                partial);
    }

    private static Map<String, @Nullable Object> model(Renderer.Result result, UnaryOperator<String> paths) {
        Node node = result.node();
        RelationName relation = node.relation();
        return Json.object(
                "model",
                node.label(),
                "path",
                paths.apply(node.place().path()),
                "relation",
                relation == null ? null : relation.printed(),
                "materialized",
                node.materialized(),
                "sql",
                result.sql(),
                "approximate",
                result.approximate());
    }
}
