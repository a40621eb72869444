package dev.costlint.lsp;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.source.FilePaths;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Translates between the protocol's documents and diagnostics and the engine's. */
final class Documents implements TextDocumentService {
    private final Checker checker;

    Documents(Checker checker) {
        this.checker = checker;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams event) {
        pathOf(event.getTextDocument().getUri())
                .ifPresent(path -> checker.edited(path, event.getTextDocument().getText()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams event) {
        pathOf(event.getTextDocument().getUri())
                .ifPresent(path -> event.getContentChanges().forEach(change -> checker.edited(path, change.getText())));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams event) {
        pathOf(event.getTextDocument().getUri()).ifPresent(checker::closed);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams event) {
        checker.changed();
    }

    private static Optional<String> pathOf(String uri) {
        return uri.startsWith("file:") ? Optional.of(FilePaths.of(Path.of(URI.create(uri)))) : Optional.empty();
    }

    static PublishDiagnosticsParams published(String path, List<Diagnostic> diagnostics) {
        return new PublishDiagnosticsParams(
                uriOf(path), diagnostics.stream().map(Documents::translated).toList());
    }

    private static org.eclipse.lsp4j.Diagnostic translated(Diagnostic diagnostic) {
        Finding finding = diagnostic.finding();
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
        };
        var translated = new org.eclipse.lsp4j.Diagnostic(
                range(diagnostic.location()),
                (finding.message() + "\n" + finding.help()).strip(),
                severity,
                "costlint",
                finding.rule());
        translated.setRelatedInformation(diagnostic.related().stream()
                .map(related -> new DiagnosticRelatedInformation(
                        new org.eclipse.lsp4j.Location(uriOf(related.location().path()), range(related.location())),
                        related.message()))
                .toList());
        return translated;
    }

    private static String uriOf(String path) {
        return Path.of(path).toUri().toString();
    }

    private static Range range(Location at) {
        return new Range(
                new Position(at.line() - 1, at.column() - 1), new Position(at.endLine() - 1, at.endColumn() - 1));
    }
}
