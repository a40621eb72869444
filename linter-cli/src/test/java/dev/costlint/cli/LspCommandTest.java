package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

final class LspCommandTest {
    private static final String HEADER = "Content-Length: ";

    @Test
    @Timeout(120)
    void theProcessSpeaksOnlyTheProtocolAndEndsWithItsInput() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Main.class.getName(), "lsp", "--stdio")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            URI model = Path.of("../testdata/payments/models/orders.sql")
                    .toRealPath()
                    .toUri();

            assertThat(ask(server, "initialize", "{\"capabilities\": {}}")).contains("inlayHintProvider");
            assertThat(ask(server, "costlint/explain", "{\"uri\": \"" + model + "\"}"))
                    .contains("orders: incremental, incremental run on Snowflake");
            ask(server, "shutdown", "null");
            server.getOutputStream().close();

            assertThat(server.getInputStream().readAllBytes()).isEmpty();
            assertThat(server.waitFor()).isZero();
        } finally {
            server.destroy();
        }
    }

    private static String ask(Process server, String method, String parameters) throws IOException {
        String request =
                "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"%s\", \"params\": %s}".formatted(method, parameters);
        int length = request.getBytes(StandardCharsets.UTF_8).length;
        server.getOutputStream().write((HEADER + length + "\r\n\r\n" + request).getBytes(StandardCharsets.UTF_8));
        server.getOutputStream().flush();
        InputStream in = server.getInputStream();
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            assertThat(next).isNotNegative();
            header.append((char) next);
        }
        assertThat(header).startsWith(HEADER);
        byte[] answer =
                in.readNBytes(Integer.parseInt(header.substring(HEADER.length()).strip()));
        return new String(answer, StandardCharsets.UTF_8);
    }
}
