package dev.costlint.lsp;

import dev.costlint.lint.editor.Outlook;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Inlay hints and code lenses. While the text is half typed, the last good ones move along with it. */
final class Annotations {
    /** The command of a lens. The editor carries it out, by asking for {@code costlint/explain}. */
    private static final String EXPLAIN = "costlint.explain";

    private record Known(SourceFile file, Outlook outlook) {
        Range rangeIn(Buffer now, Outlook.Hint hint) {
            return new Drift(file, now.file()).of(Positions.of(file, hint.place()));
        }
    }

    private final Projects projects;
    private final Board board;
    private final Map<String, Known> lastKnown = new HashMap<>();

    Annotations(Projects projects, Board board) {
        this.projects = projects;
        this.board = board;
    }

    List<InlayHint> hints(Buffer buffer, Range visible) {
        Known known = known(buffer);
        List<InlayHint> hints = new ArrayList<>();
        for (Outlook.Hint hint : known.outlook().hints()) {
            Position end = known.rangeIn(buffer, hint).getEnd();
            if (Positions.touch(new Range(end, end), visible)) {
                InlayHint inlay = new InlayHint(end, Either.forLeft(hint.text()));
                inlay.setTooltip(new MarkupContent(MarkupKind.MARKDOWN, hint.reason()));
                inlay.setPaddingLeft(true);
                hints.add(inlay);
            }
        }
        return hints;
    }

    List<CodeLens> lenses(Buffer buffer) {
        Known known = known(buffer);
        List<CodeLens> lenses = new ArrayList<>();
        for (Outlook.Hint headline : known.outlook().headlines()) {
            Command explain = new Command(headline.text(), EXPLAIN, List.of(buffer.uri()));
            explain.setTooltip(headline.reason());
            Range range = Positions.of(known.file(), headline.place());
            lenses.add(new CodeLens(
                    headline.place().start() == 0 ? range : known.rangeIn(buffer, headline), explain, null));
        }
        return lenses;
    }

    private Known known(Buffer buffer) {
        String path = buffer.file().path();
        lastKnown.keySet().retainAll(projects.buffers().keySet());
        Known known = lastKnown.get(path);
        if (known == null || !board.isHolding()) {
            Outlook outlook = projects.around(path)
                    .map(session -> session.outlook(path))
                    .orElse(new Outlook(List.of(), List.of()));
            known = new Known(buffer.file(), outlook);
            lastKnown.put(path, known);
        }
        return known;
    }
}
