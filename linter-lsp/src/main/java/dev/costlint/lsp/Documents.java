package dev.costlint.lsp;

import dev.costlint.project.SetupException;
import dev.costlint.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Takes the editor's messages about open documents. */
record Documents(Scheduler scheduler, Annotations annotations, Navigation navigation, Edits edits)
        implements TextDocumentService {
    @Override
    public void didOpen(DidOpenTextDocumentParams event) {
        TextDocumentItem item = event.getTextDocument();
        pathOf(item.getUri())
                .ifPresent(path -> scheduler.opened(
                        new Buffer(item.getUri(), item.getVersion(), new SourceFile(path, item.getText()))));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams event) {
        VersionedTextDocumentIdentifier document = event.getTextDocument();
        for (TextDocumentContentChangeEvent whole : event.getContentChanges()) {
            pathOf(document.getUri())
                    .ifPresent(path -> scheduler.edited(new Buffer(
                            document.getUri(), document.getVersion(), new SourceFile(path, whole.getText()))));
        }
    }

    @Override
    public void didSave(DidSaveTextDocumentParams event) {
        pathOf(event.getTextDocument().getUri()).ifPresent(scheduler::saved);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams event) {
        pathOf(event.getTextDocument().getUri()).ifPresent(scheduler::closed);
    }

    @Override
    public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams request) {
        return about(request.getTextDocument(), List.of(), buffer -> annotations.hints(buffer, request.getRange()));
    }

    @Override
    public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams request) {
        return about(request.getTextDocument(), List.of(), annotations::lenses);
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams request) {
        return this.<Optional<Hover>>about(
                        request.getTextDocument(),
                        Optional.empty(),
                        buffer -> navigation.hover(buffer, request.getPosition()))
                .thenApply(hover -> hover.orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends org.eclipse.lsp4j.Location>, List<? extends LocationLink>>>
            definition(DefinitionParams request) {
        return about(
                request.getTextDocument(),
                Either.forLeft(List.of()),
                buffer -> Either.forLeft(navigation.definition(buffer, request.getPosition())));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams request) {
        return about(
                request.getTextDocument(),
                List.of(),
                buffer -> edits.actions(buffer, request.getRange()).stream()
                        .map(Either::<Command, CodeAction>forRight)
                        .toList());
    }

    /** Answers about the text that the document has now, or not at all. */
    private <T> CompletableFuture<T> about(TextDocumentIdentifier document, T nothing, Function<Buffer, T> answer) {
        Buffer asked = pathOf(document.getUri()).map(scheduler::buffer).orElse(null);
        if (asked == null) {
            return CompletableFuture.completedFuture(nothing);
        }
        return scheduler.ask(() -> {
            if (!asked.equals(scheduler.buffer(asked.file().path()))) {
                throw new ResponseErrorException(
                        new ResponseError(ResponseErrorCode.ContentModified, "the document has changed", null));
            }
            try {
                return answer.apply(asked);
            } catch (SetupException toldOnce) {
                return nothing;
            }
        });
    }

    private static Optional<String> pathOf(String uri) {
        return Optional.ofNullable(Uris.pathOf(uri));
    }
}
