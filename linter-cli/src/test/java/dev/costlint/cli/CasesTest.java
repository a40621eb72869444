package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the small projects of {@code cases/*.yml}, whose findings are model-labelled. A case has its {@code files}, any
 * committed {@code before} them, an {@code adapter}, the findings to {@code expect}, the rules that must be {@code
 * quiet}, and whether it must be {@code calm}: without further warnings.
 */
final class CasesTest {
    @TempDir
    private Path folder;

    static List<Named<JsonNode>> cases() throws IOException {
        List<Named<JsonNode>> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            for (Path file : files.sorted().toList()) {
                new YAMLMapper()
                        .readTree(file.toFile())
                        .forEach(one -> cases.add(named(one.get("name").asText(), one)));
            }
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findsWhatTheCaseExpects(JsonNode expected) throws IOException {
        Session session = new Session(folder).project(".");
        if (expected.has("before")) {
            write(session, expected.get("before"));
            session.commit();
            session.git("rm", "-rq", "models");
        }
        write(session, expected.get("files"));

        JsonNode report = (expected.has("adapter")
                        ? session.check("--adapter", expected.get("adapter").asText())
                        : session.check())
                .json();

        List<JsonNode> found = report.get("findings").valueStream().toList();
        List<JsonNode> wanted = expected.path("expect").valueStream().toList();
        List<JsonNode> quiet = expected.path("quiet").valueStream().toList();
        assertThat(wanted).as("%s", found).allMatch(one -> found.stream().anyMatch(finding -> matches(one, finding)));
        assertThat(found)
                .filteredOn(finding -> wanted.stream().noneMatch(one -> matches(one, finding)))
                .noneMatch(finding -> quiet.contains(finding.get("rule"))
                        || (expected.path("calm").asBoolean()
                                && !finding.get("severity").asText().equals("info")));
        if (wanted.stream()
                .noneMatch(one -> List.of("not-analysed", "invalid-template")
                        .contains(one.get("rule").asText()))) {
            assertThat(report.at("/summary/notAnalysed").asInt()).isZero();
            assertThat(report.at("/summary/models").asInt()).isPositive();
        }
    }

    private static void write(Session session, JsonNode files) throws IOException {
        for (Map.Entry<String, JsonNode> file : files.properties()) {
            session.write(file.getKey(), file.getValue().asText());
        }
    }

    private boolean matches(JsonNode wanted, JsonNode finding) {
        String words =
                (finding.get("message").asText() + " " + finding.get("help").asText()).toLowerCase(Locale.ROOT);
        return Stream.of("rule", "path", "severity", "scans", "rowMultiplier")
                        .allMatch(
                                field -> !wanted.has(field) || wanted.get(field).equals(finding.get(field)))
                && wanted.path("says")
                        .valueStream()
                        .allMatch(text -> words.contains(text.asText().toLowerCase(Locale.ROOT)))
                && (!wanted.has("at")
                        || lines(finding).stream()
                                .anyMatch(line -> line.contains(wanted.get("at").asText())));
    }

    private List<String> lines(JsonNode finding) {
        try {
            return Files.readAllLines(folder.resolve(finding.get("path").asText()))
                    .subList(
                            finding.get("line").asInt() - 1,
                            finding.get("endLine").asInt());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
