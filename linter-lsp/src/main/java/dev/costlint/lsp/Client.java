package dev.costlint.lsp;

import com.google.common.base.Throwables;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DynamicRegistrationCapabilities;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.WatchKind;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** The editor: what it can do, the folders that it has open, and the messages that it is sent. */
final class Client {
    /** Whatever is created or deleted may be a folder of models. Only some files' content matters. */
    private static final List<FileSystemWatcher> WATCHERS = List.of(
            new FileSystemWatcher(Either.forLeft("**/*"), WatchKind.Create | WatchKind.Delete),
            watcher("**/*.{sql,SQL,py,yml,yaml,csv,json,jsonl,txt,toml,j2,jinja,jinja2}"),
            watcher("**/.dbtignore"),
            watcher("**/.git/{HEAD,index}"));

    private final CompletableFuture<LanguageClient> remote = new CompletableFuture<>();
    private final List<String> folders = new CopyOnWriteArrayList<>();
    private volatile Optional<WorkspaceClientCapabilities> abilities = Optional.empty();
    private volatile boolean watchesFiles;
    private volatile boolean isTrusted;

    private static FileSystemWatcher watcher(String glob) {
        return new FileSystemWatcher(Either.forLeft(glob), WatchKind.Change);
    }

    void connect(LanguageClient proxy) {
        remote.complete(proxy);
    }

    void greeted(InitializeParams greeting) {
        abilities = Optional.ofNullable(greeting.getCapabilities()).map(ClientCapabilities::getWorkspace);
        isTrusted = !(greeting.getInitializationOptions() instanceof JsonObject options
                && new JsonPrimitive(false).equals(options.get("trusted")));
        changeFolders(Objects.requireNonNullElse(greeting.getWorkspaceFolders(), List.of()), List.of());
    }

    void changeFolders(List<WorkspaceFolder> added, List<WorkspaceFolder> removed) {
        folders.removeAll(paths(removed));
        folders.addAll(paths(added));
    }

    private static List<String> paths(List<WorkspaceFolder> folders) {
        return folders.stream()
                .map(folder -> Uris.pathOf(folder.getUri()))
                .filter(Objects::nonNull)
                .toList();
    }

    List<String> folders() {
        return List.copyOf(folders);
    }

    void watchFiles() {
        if (can(
                WorkspaceClientCapabilities::getDidChangeWatchedFiles,
                DynamicRegistrationCapabilities::getDynamicRegistration)) {
            Registration files = new Registration(
                    "files", "workspace/didChangeWatchedFiles", new DidChangeWatchedFilesRegistrationOptions(WATCHERS));
            var unused = remote.join()
                    .registerCapability(new RegistrationParams(List.of(files)))
                    .thenRun(() -> watchesFiles = true);
        }
    }

    boolean watchesFiles() {
        return watchesFiles;
    }

    boolean isTrusted() {
        return isTrusted;
    }

    boolean takesSnippets() {
        return can(WorkspaceClientCapabilities::getWorkspaceEdit, WorkspaceEditCapabilities::getSnippetEditSupport);
    }

    void refreshHints() {
        if (can(WorkspaceClientCapabilities::getInlayHint, InlayHintWorkspaceCapabilities::getRefreshSupport)) {
            var unused = remote.join().refreshInlayHints();
        }
        if (can(WorkspaceClientCapabilities::getCodeLens, CodeLensWorkspaceCapabilities::getRefreshSupport)) {
            var unused = remote.join().refreshCodeLenses();
        }
    }

    private <T> boolean can(Function<WorkspaceClientCapabilities, T> feature, Function<T, Boolean> ability) {
        return abilities.map(feature).map(ability).orElse(false);
    }

    void publish(PublishDiagnosticsParams diagnostics) {
        remote.join().publishDiagnostics(diagnostics);
    }

    void warn(String message) {
        remote.join().showMessage(new MessageParams(MessageType.Warning, "costlint cannot check: " + message));
    }

    void log(Throwable failure) {
        String message = "internal error, please report it: " + Throwables.getStackTraceAsString(failure);
        remote.join().logMessage(new MessageParams(MessageType.Error, message));
    }
}
