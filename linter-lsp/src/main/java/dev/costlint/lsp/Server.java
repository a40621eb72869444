package dev.costlint.lsp;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.costlint.lint.Choices;
import dev.costlint.lint.editor.Explainer;
import dev.costlint.project.Run;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.FileOperationFilter;
import org.eclipse.lsp4j.FileOperationOptions;
import org.eclipse.lsp4j.FileOperationPattern;
import org.eclipse.lsp4j.FileOperationsServerCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The server's life: from the client's greeting until it leaves. */
public final class Server implements LanguageServer {
    /** Longer than the gap between two keys, and short enough that a real mistake is shown soon. */
    private static final Duration PAUSE = Duration.ofMillis(800);

    private final Client client = new Client();
    private final CompletableFuture<Object> ended = new CompletableFuture<>();
    private final Manual manual;
    private final Scheduler scheduler;
    private final Documents documents;
    private final Folders folders;
    private final Views views;
    private volatile boolean isShutDown;

    Server(Choices choices, Explainer explainer, Duration pause) {
        Projects projects = new Projects(choices, client);
        this.manual = new Manual(choices.rules());
        Messages messages = new Messages(projects, manual);
        Board board = new Board(projects, client, messages);
        Edits edits = new Edits(projects, board, messages, client);
        this.scheduler = new Scheduler(projects, board, client, pause);
        this.documents = new Documents(
                scheduler, new Annotations(projects, board), new Navigation(projects, board, messages, manual), edits);
        this.folders = new Folders(scheduler, client, edits);
        this.views = new Views(projects, explainer);
    }

    /** Serves until the client says to exit, closes its end or dies. Returns whether it asked to shut down first. */
    public static boolean serve(InputStream in, OutputStream out, Choices choices, Explainer explainer) {
        return new Server(choices, explainer, PAUSE).serve(in, out);
    }

    boolean serve(InputStream in, OutputStream out) {
        // Messages are read on the executor's thread, and its end is the client's.
        ExecutorService reader = Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
                .setDaemon(true)
                .setNameFormat("costlint-reader")
                .build());
        Launcher<LanguageClient> launcher =
                LSPLauncher.createServerLauncher(this, in, out, reader, messages -> messages);
        client.connect(launcher.getRemoteProxy());
        scheduler.start();
        var unused = launcher.startListening();
        reader.execute(this::exit);
        ended.join();
        scheduler.stop();
        reader.shutdownNow();
        manual.close();
        return isShutDown;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams greeting) {
        client.greeted(greeting);
        // A client in another container has an id that is not seen here, and its end shows as the end of the input.
        Optional.ofNullable(greeting.getProcessId())
                .flatMap(id -> ProcessHandle.of(id))
                .filter(process -> !process.equals(ProcessHandle.current()))
                .ifPresent(process -> {
                    var unused = process.onExit().thenRun(this::exit);
                });
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("costlint")));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);

        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        FileOperationsServerCapabilities operations = new FileOperationsServerCapabilities();
        operations.setWillRename(new FileOperationOptions(
                List.of(new FileOperationFilter(new FileOperationPattern("**/*.{sql,py}"), "file"))));
        WorkspaceServerCapabilities workspace = new WorkspaceServerCapabilities(folders);
        workspace.setFileOperations(operations);

        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setPositionEncoding(PositionEncodingKind.UTF16);
        capabilities.setTextDocumentSync(sync);
        capabilities.setWorkspace(workspace);
        capabilities.setHoverProvider(true);
        capabilities.setDefinitionProvider(true);
        capabilities.setInlayHintProvider(true);
        capabilities.setCodeLensProvider(new CodeLensOptions(false));
        capabilities.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        return capabilities;
    }

    @Override
    public void initialized(InitializedParams event) {
        client.watchFiles();
    }

    @JsonRequest("costlint/render")
    public CompletableFuture<String> render(TextDocumentIdentifier document) {
        return scheduler.ask(() -> views.rendered(document.getUri(), Run.FULL));
    }

    @JsonRequest("costlint/renderIncremental")
    public CompletableFuture<String> renderIncremental(TextDocumentIdentifier document) {
        return scheduler.ask(() -> views.rendered(document.getUri(), Run.INCREMENTAL));
    }

    @JsonRequest("costlint/explain")
    public CompletableFuture<String> explain(TextDocumentIdentifier document) {
        return scheduler.ask(() -> views.explained(document.getUri()));
    }

    /** Answers once the last diagnostics of every change so far have been published. */
    @JsonRequest("costlint/idle")
    public CompletableFuture<Object> idle() {
        return scheduler.whenIdle();
    }

    @Override
    public void setTrace(SetTraceParams event) {
        // The client's own trace of the messages is all that there is.
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        isShutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.complete(null);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return folders;
    }
}
