package dev.costlint.jinja.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.costlint.jinja.Piece;
import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.TemplateException;
import dev.costlint.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The expected outputs are those of jinja2 3.1's sandbox, with {@code do}, loop controls, {@code return} and {@code set}. */
class Jinja2Test {
    static Stream<Arguments> constructs() throws IOException {
        return cases("constructs.jsonl");
    }

    static Stream<Arguments> edges() throws IOException {
        return cases("edges.jsonl");
    }

    /** A case with no expected output is one for which jinja2 raises an error. */
    @ParameterizedTest(name = "{0}")
    @MethodSource({"constructs", "edges"})
    void agreesWithJinja2(String template, String expected) {
        if (expected == null) {
            assertThat(Rendering.failureOf(template))
                    .extracting(TemplateException::kind)
                    .isIn(TemplateException.Kind.SYNTAX, TemplateException.Kind.ERROR);
            return;
        }
        Rendering rendering = Rendering.of(template);
        assertThat(rendering.text()).isEqualTo(expected);
        assertPiecesCover(rendering.output(), new SourceFile("/model.sql", template).text());
    }

    private static void assertPiecesCover(Rendered output, String source) {
        int end = 0;
        for (Piece piece : output.pieces()) {
            assertThat(piece.start()).isEqualTo(end);
            assertThat(piece.length()).isPositive();
            end += piece.length();
            if (piece.literal()) {
                assertThat(output.text().substring(piece.start(), end))
                        .isEqualTo(Rendering.textAt(source, piece.source()));
            }
        }
        assertThat(end).isEqualTo(output.text().length());
    }

    private static Stream<Arguments> cases(String resource) throws IOException {
        try (InputStream in = Jinja2Test.class.getResourceAsStream(resource)) {
            List<JsonNode> cases = new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(in)
                    .readAll();
            return cases.stream()
                    .map(each -> Arguments.of(
                            each.get("template").textValue(),
                            each.get("expected").textValue()));
        }
    }
}
