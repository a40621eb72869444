package dev.costlint.lsp;

import dev.costlint.lint.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** Words the engine's diagnostics for the protocol. */
final class Messages {
    static final Comparator<Diagnostic> BY_PLACE = Comparator.comparingInt(
                    (Diagnostic one) -> one.getRange().getStart().getLine())
            .thenComparingInt(one -> one.getRange().getStart().getCharacter())
            .thenComparing(one -> one.getCode().getLeft());

    private final Projects projects;
    private final Manual manual;

    Messages(Projects projects, Manual manual) {
        this.projects = projects;
        this.manual = manual;
    }

    Diagnostic of(dev.costlint.lint.Diagnostic diagnostic, Range range) {
        Finding finding = diagnostic.finding();
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
        };
        StringJoiner text = new StringJoiner("\n").add(finding.message());
        diagnostic.notes().forEach(note -> text.add("note: " + note));
        if (!finding.help().isEmpty()) {
            text.add("help: " + finding.help());
        }
        Diagnostic message = new Diagnostic(range, text.toString(), severity, "costlint", finding.rule());
        manual.link(finding.rule()).map(DiagnosticCodeDescription::new).ifPresent(message::setCodeDescription);
        List<DiagnosticRelatedInformation> related = new ArrayList<>();
        diagnostic
                .related()
                .forEach(other -> related.add(new DiagnosticRelatedInformation(of(other.location()), other.message())));
        if (diagnostic.evidence() != null) {
            related.add(new DiagnosticRelatedInformation(of(diagnostic.evidence()), "what makes the input large"));
        }
        message.setRelatedInformation(related);
        return message;
    }

    Location of(dev.costlint.lint.Location at) {
        return new Location(projects.uriOf(at.path()), Positions.of(at));
    }
}
