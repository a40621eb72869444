package dev.costlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
final class ServerTest {
    @TempDir
    Path folder;

    @Test
    void itExitsWhenToldAndLeavesNoFiles() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.type("models/fees.sql", Shop.LOOP);
            String page = editor.diagnostics("models/fees.sql")
                    .get(0)
                    .getCodeDescription()
                    .getHref();
            editor.server.shutdown().join();
            editor.server.exit();

            assertThat(editor.served.join()).isTrue();
            assertThat(Path.of(URI.create(page)).getParent()).doesNotExist();
        }
    }

    @Test
    void itExitsWhenItsInputEnds() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.hangUp();

            assertThat(editor.served.join()).isFalse();
        }
    }

    @Test
    void itExitsWhenTheClientsProcessDies() throws IOException {
        Process client = new ProcessBuilder("git", "hash-object", "--stdin").start();
        try (Editor editor = new Editor(folder, Duration.ZERO, greeting -> greeting.setProcessId((int) client.pid()))) {
            assertThat(editor.served).isNotDone();
            client.getOutputStream().close();

            assertThat(editor.served.join()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "file:///c%3A/My%20Work/a.sql, true, C:/My Work/a.sql, file:///C:/My%20Work/a.sql",
        "file:///C:/caf%C3%A9/a+b.sql, true, C:/café/a+b.sql, file:///C:/caf%C3%A9/a%2Bb.sql",
        "file:///d%3A/, true, D:/, file:///D:/",
        "file://files/share/a.sql, true, //files/share/a.sql, file://files/share/a.sql",
        "file:/home/[x]/100%.sql, false, /home/[x]/100%.sql, file:///home/%5Bx%5D/100%25.sql",
        "file://localhost/work/, false, /work, file:///work"
    })
    void eachSpellingOfAUriGivesOnePath(String uri, boolean windows, String path, String spelled) {
        assertThat(Uris.pathOf(uri, windows)).isEqualTo(path);
        assertThat(Uris.of(path)).isEqualTo(spelled);
    }

    @Test
    void documentsThatAreNoFilesAreLeftAlone() throws IOException {
        try (Editor editor = Shop.open(folder)) {
            editor.documents()
                    .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem("untitled:one", "sql", 1, "{% if")));

            assertThat(editor.diagnostics()).isEmpty();
        }
    }
}
