package dev.costlint.lsp;

import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Fix;
import dev.costlint.lint.editor.Exemption;
import dev.costlint.source.Edit;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.FileRename;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.StringValue;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The edits that the editor is offered: quick fixes, and those that go with renaming a file. */
record Edits(Projects projects, Board board, Messages messages, Client client) {
    private static final String REASON = "say why";

    List<CodeAction> actions(Buffer buffer, Range range) {
        List<CodeAction> actions = new ArrayList<>();
        for (Board.Entry entry : board.at(buffer, range)) {
            // An edit worked out for other text would land in the wrong place.
            if (!board.isHolding() && buffer.file().equals(entry.foundIn())) {
                fix(entry).ifPresent(actions::add);
                actions.add(action(
                        entry,
                        "Ignore " + entry.diagnostic().finding().rule() + " here, with a reason",
                        ignoring(entry.diagnostic(), buffer)));
            }
        }
        return actions;
    }

    private Optional<CodeAction> fix(Board.Entry entry) {
        Fix fix = entry.diagnostic().finding().fix();
        List<Edit> edits = fix == null
                ? List.of()
                : projects.around(entry.path())
                        .map(session -> session.fix(entry.diagnostic()))
                        .orElse(List.of());
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        String title = fix instanceof Fix.Alias alias
                ? "Keep the relation with alias='" + alias.alias() + "'"
                : fix instanceof Fix.Range ? "Filter on a range of the bare column" : "Remove this clause";
        CodeAction action = action(entry, title, of(edits));
        action.setIsPreferred(true);
        return Optional.of(action);
    }

    private CodeAction action(Board.Entry entry, String title, WorkspaceEdit edit) {
        CodeAction action = new CodeAction(title);
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(messages.of(entry.diagnostic(), entry.rangeIn(null))));
        action.setEdit(edit);
        return action;
    }

    /** Where the editor takes snippets, the reason is left selected, ready to be typed over. */
    private WorkspaceEdit ignoring(Diagnostic diagnostic, Buffer buffer) {
        Exemption comment = Exemption.hiding(diagnostic, buffer.file());
        Place place = new Place(buffer.file().path(), comment.offset(), comment.offset());
        if (!client.takesSnippets()) {
            return of(List.of(new Edit(place, comment.opening() + REASON + comment.closing())));
        }
        String snippet =
                comment.opening() + "${1:" + REASON + "}" + comment.closing().replace("}", "\\}");
        SnippetTextEdit edit =
                new SnippetTextEdit(Positions.of(buffer.file(), place), new StringValue("snippet", snippet));
        return new WorkspaceEdit(List.of(Either.forLeft(new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(buffer.uri(), buffer.version()), List.of(Either.forRight(edit))))));
    }

    WorkspaceEdit beforeRenaming(List<FileRename> renames) {
        List<Edit> all = new ArrayList<>();
        for (FileRename rename : renames) {
            String from = Uris.pathOf(rename.getOldUri());
            String to = Uris.pathOf(rename.getNewUri());
            if (from != null && to != null) {
                projects.around(from).ifPresent(session -> all.addAll(session.rename(from, to)));
            }
        }
        return of(all);
    }

    private WorkspaceEdit of(List<Edit> edits) {
        Map<String, List<TextEdit>> byUri = new LinkedHashMap<>();
        for (Edit edit : edits) {
            String path = edit.place().path();
            SourceFile file = projects.file(path);
            if (file != null) {
                byUri.computeIfAbsent(projects.uriOf(path), unused -> new ArrayList<>())
                        .add(new TextEdit(Positions.of(file, edit.place()), edit.text()));
            }
        }
        return new WorkspaceEdit(byUri);
    }
}
