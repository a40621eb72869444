package dev.costlint.lsp;

import dev.costlint.lint.Choices;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The server's life: from the client's greeting until it leaves. */
public final class Server implements LanguageServer, WorkspaceService {
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Future<Void>> listening = new CompletableFuture<>();
    private final Checker checker;

    private Server(Choices choices) {
        this.checker = new Checker(
                choices, (path, found) -> client.join().publishDiagnostics(Documents.published(path, found)));
    }

    /** Serves until the client says to exit or closes its end. */
    public static void serve(InputStream in, OutputStream out, Choices choices) {
        Server server = new Server(choices);
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out);
        server.client.complete(launcher.getRemoteProxy());
        server.listening.complete(launcher.startListening());
        try {
            server.listening.join().get();
        } catch (CancellationException | ExecutionException ended) {
            // Either way the client has gone, and there is no one to tell.
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            server.checker.stop();
        }
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams greeting) {
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(TextDocumentSyncKind.Full);
        return CompletableFuture.completedFuture(new InitializeResult(capabilities, new ServerInfo("costlint")));
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        listening.join().cancel(true);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return new Documents(checker);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return this;
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams event) {
        checker.changed();
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams event) {
        checker.changed();
    }
}
