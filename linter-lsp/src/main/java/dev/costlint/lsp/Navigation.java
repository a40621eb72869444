package dev.costlint.lsp;

import dev.costlint.lint.editor.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Hovers and definitions. */
record Navigation(Projects projects, Board board, Messages messages, Manual manual) {
    Optional<Hover> hover(Buffer buffer, Position position) {
        List<String> sections = new ArrayList<>();
        Optional<Symbol> symbol =
                symbol(buffer, position).filter(found -> !found.description().isEmpty());
        symbol.map(Symbol::description).ifPresent(sections::add);
        board.at(buffer, new Range(position, position)).stream()
                .map(entry -> manual.page(entry.diagnostic().finding().rule()))
                .distinct()
                .forEach(sections::add);
        Hover hover = new Hover(new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n---\n\n", sections)));
        symbol.ifPresent(found -> hover.setRange(Positions.of(buffer.file(), found.place())));
        return sections.isEmpty() ? Optional.empty() : Optional.of(hover);
    }

    List<org.eclipse.lsp4j.Location> definition(Buffer buffer, Position position) {
        return symbol(buffer, position).stream()
                .map(symbol -> messages.of(symbol.definition()))
                .toList();
    }

    private Optional<Symbol> symbol(Buffer buffer, Position position) {
        int offset = Positions.offset(buffer.file(), position);
        return projects.thatMayRead(buffer.file().path()).stream()
                .flatMap(session -> session.symbolAt(buffer.file(), offset).stream())
                .findFirst();
    }
}
