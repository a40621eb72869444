package dev.costlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.lint.Choices;
import dev.costlint.lint.Rule;
import dev.costlint.project.Options;
import dev.costlint.source.SourceFile;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A real client, talking to a server over pipes about the files of a folder. */
public final class Editor implements LanguageClient, AutoCloseable {
    public interface Remote extends LanguageServer {
        @JsonRequest("costlint/idle")
        CompletableFuture<Object> idle();

        @JsonRequest("costlint/render")
        CompletableFuture<String> render(TextDocumentIdentifier document);

        @JsonRequest("costlint/renderIncremental")
        CompletableFuture<String> renderIncremental(TextDocumentIdentifier document);

        @JsonRequest("costlint/explain")
        CompletableFuture<String> explain(TextDocumentIdentifier document);
    }

    static final Choices CHOICES = new Choices(Options.NONE, Rule.load(Editor.class.getClassLoader()), Set.of(), null);
    static final Range EVERYTHING = new Range(new Position(0, 0), new Position(10_000, 0));

    /** Typing that never pauses, so that no test depends on the clock. */
    static final Duration NO_PAUSE_COMES = Duration.ofHours(1);

    /** Each end reports that the other has gone. */
    private static final Logger TRANSPORT = Logger.getLogger("org.eclipse.lsp4j");

    final Remote server;
    final CompletableFuture<Boolean> served;
    final List<PublishDiagnosticsParams> history = new CopyOnWriteArrayList<>();
    final List<String> shownMessages = new CopyOnWriteArrayList<>();
    final List<Registration> registrations = new CopyOnWriteArrayList<>();
    final AtomicInteger refreshes = new AtomicInteger();
    final Map<String, String> buffers = new TreeMap<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final Map<String, Integer> versions = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Pipe requests = Pipe.open();
    private final Path folder;

    Editor(Path folder, Duration pause, Consumer<InitializeParams> greeter) throws IOException {
        TRANSPORT.setLevel(Level.OFF);
        this.folder = folder;
        Pipe responses = Pipe.open();
        Server local = new Server(
                CHOICES, (query, model) -> "the plan of " + model.node().label(), pause);
        served = CompletableFuture.supplyAsync(
                () -> local.serve(
                        Channels.newInputStream(requests.source()), Channels.newOutputStream(responses.sink())),
                threads);
        Launcher<Remote> launcher = Launcher.createLauncher(
                this,
                Remote.class,
                Channels.newInputStream(responses.source()),
                Channels.newOutputStream(requests.sink()),
                threads,
                messages -> messages);
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();

        WorkspaceClientCapabilities abilities = new WorkspaceClientCapabilities();
        abilities.setDidChangeWatchedFiles(new DidChangeWatchedFilesCapabilities(true));
        abilities.setInlayHint(new InlayHintWorkspaceCapabilities(true));
        InitializeParams greeting = new InitializeParams();
        greeting.setCapabilities(new ClientCapabilities(abilities, null, null));
        greeting.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "work")));
        greeter.accept(greeting);
        server.initialize(greeting).join();
        server.initialized(new InitializedParams());
        settle();
    }

    String uri(String name) {
        return folder.resolve(name).normalize().toUri().toString();
    }

    TextDocumentIdentifier document(String name) {
        return new TextDocumentIdentifier(uri(name));
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    String text(String name) throws IOException {
        return buffers.containsKey(name) ? buffers.get(name) : Files.readString(folder.resolve(name));
    }

    /** Opens a file with a text, or if it is open, replaces its text. */
    void type(String name, String text) {
        int version = versions.merge(name, 1, Integer::sum);
        if (buffers.put(name, text) == null) {
            documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(name), "sql", version, text)));
        } else {
            documents()
                    .didChange(new DidChangeTextDocumentParams(
                            new VersionedTextDocumentIdentifier(uri(name), version),
                            List.of(new TextDocumentContentChangeEvent(text))));
        }
    }

    void save(String name) throws IOException {
        write(name, text(name));
        documents().didSave(new DidSaveTextDocumentParams(document(name)));
    }

    void close(String name) {
        buffers.remove(name);
        documents().didClose(new DidCloseTextDocumentParams(document(name)));
    }

    /** Writes a file and tells no one. */
    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    void notice(FileChangeType type, String... names) {
        server.getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(Stream.of(names)
                        .map(name -> new FileEvent(uri(name), type))
                        .toList()));
    }

    /** Returns the position of the first character of some text in a file. */
    Position find(String name, String wanted) throws IOException {
        assertThat(text(name)).contains(wanted);
        return Positions.of(new SourceFile(name, text(name)), text(name).indexOf(wanted));
    }

    /** Returns a file's text after its share of an edit. */
    String edited(String name, WorkspaceEdit edit) throws IOException {
        SourceFile file = new SourceFile(name, text(name));
        StringBuilder text = new StringBuilder(file.text());
        edit.getChanges().getOrDefault(uri(name), List.of()).stream()
                .sorted(Comparator.comparingInt(
                        (TextEdit one) -> -Positions.offset(file, one.getRange().getStart())))
                .forEach(one -> text.replace(
                        Positions.offset(file, one.getRange().getStart()),
                        Positions.offset(file, one.getRange().getEnd()),
                        one.getNewText()));
        return text.toString();
    }

    void settle() {
        server.idle().join();
    }

    /** Returns what is shown for each URI once the server is idle. */
    Map<String, List<Diagnostic>> diagnostics() {
        settle();
        Map<String, List<Diagnostic>> shown = new TreeMap<>();
        history.forEach(published -> shown.put(published.getUri(), published.getDiagnostics()));
        return shown;
    }

    List<Diagnostic> diagnostics(String name) {
        return diagnostics().getOrDefault(uri(name), List.of());
    }

    List<String> rules(String name) {
        return diagnostics(name).stream().map(one -> one.getCode().getLeft()).toList();
    }

    /** The server answers a request only after it has checked the open models. */
    List<InlayHint> hints(String name) {
        return documents()
                .inlayHint(new InlayHintParams(document(name), EVERYTHING))
                .join();
    }

    List<CodeAction> actions(String name) {
        settle();
        return documents()
                .codeAction(new CodeActionParams(document(name), EVERYTHING, new CodeActionContext(List.of())))
                .join()
                .stream()
                .map(Either::getRight)
                .toList();
    }

    void hangUp() throws IOException {
        requests.sink().close();
    }

    @Override
    public void close() throws IOException {
        server.exit();
        served.join();
        threads.shutdownNow();
        assertThat(errors).isEmpty();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        history.add(diagnostics);
    }

    @Override
    public CompletableFuture<Void> registerCapability(RegistrationParams request) {
        registrations.addAll(request.getRegistrations());
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> refreshInlayHints() {
        refreshes.incrementAndGet();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void showMessage(MessageParams message) {
        shownMessages.add(message.getMessage());
    }

    @Override
    public void logMessage(MessageParams message) {
        errors.add(message.getMessage());
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        throw new UnsupportedOperationException(request.getMessage());
    }

    @Override
    public void telemetryEvent(Object event) {
        errors.add("telemetry: " + event);
    }
}
