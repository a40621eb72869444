package dev.costlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.lint.Choices;
import dev.costlint.lint.Rule;
import dev.costlint.project.Options;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

final class ServerTest {
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

    @JsonNotification("textDocument/publishDiagnostics")
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        published.add(diagnostics);
    }

    @Test
    @Timeout(120)
    void diagnosticsFollowUnsavedEditsUntilTheClientLeaves(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("dbt_project.yml"), "name: shop\nprofile: shop\n");
        Pipe requests = Pipe.open();
        Pipe responses = Pipe.open();
        Choices choices = new Choices(Options.NONE, Rule.load(getClass().getClassLoader()), Set.of(), null);
        Thread serving = new Thread(() -> Server.serve(
                Channels.newInputStream(requests.source()), Channels.newOutputStream(responses.sink()), choices));
        serving.start();
        Launcher<LanguageServer> client = Launcher.createLauncher(
                this,
                LanguageServer.class,
                Channels.newInputStream(responses.source()),
                Channels.newOutputStream(requests.sink()));
        var listening = client.startListening();
        LanguageServer server = client.getRemoteProxy();
        server.initialize(new InitializeParams()).get();
        String uri = folder.resolve("models/menus.sql").toUri().toString();

        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(
                        new TextDocumentItem(uri, "sql", 1, "select 1\nfrom raw.a cross join raw.b")));
        assertThat(published.take().getDiagnostics()).singleElement().satisfies(found -> {
            assertThat(found.getCode().getLeft()).isEqualTo("cross-join");
            assertThat(found.getRange().getStart()).isEqualTo(new Position(1, 11));
        });

        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri, 2),
                        List.of(new TextDocumentContentChangeEvent("select 1 from raw.a"))));
        assertThat(published.take().getDiagnostics()).isEmpty();

        requests.sink().close();
        serving.join();
        listening.cancel(true);
    }
}
