package dev.costlint.project.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.project.Problem;
import dev.costlint.source.SourceFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlFileTest {
    private static YamlFile parse(String text) {
        return YamlFile.parse(new SourceFile("/a.yml", text));
    }

    private static @Nullable Object value(String text) {
        YamlFile file = parse(text);
        assertThat(file.problem()).isNull();
        return file.root().convert(Yaml.Scalar::value, Yaml.Scalar::value);
    }

    private static Problem problem(String text) {
        return Objects.requireNonNull(parse(text).problem());
    }

    @Test
    void typesScalarsAsYamlOnePointOne() {
        assertThat(value("[yes, Off, ~, 1_000, 017, 0x1F, -2, 1.5, 1e3, 09, '7', 2024-01-31, 1.2.3, !!str 5]"))
                .isEqualTo(Arrays.asList(
                        true, false, null, 1000L, 15L, 31L, -2L, 1.5, "1e3", "09", "7", "2024-01-31", "1.2.3", "5"));
    }

    @Test
    void ownKeysBeatMergedOnesAndEarlierMergesBeatLater() {
        Yaml root = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}")
                .root();
        assertThat(root.get("c").convert(Yaml.Scalar::value, Yaml.Scalar::value))
                .isEqualTo(Map.of("x", 3L, "y", 1L, "z", 2L));
    }

    @Test
    void theLastOfTwoKeysCounts() {
        assertThat(parse("a: 1\na: 2").root().get("a").text()).isEqualTo("2");
    }

    @Test
    void offsetsCountAsStringsDo() {
        String text = "note: 🍰 café\nname: orders\n";
        Yaml name = parse(text).root().get("name");
        assertThat(text.substring(name.start(), name.end())).isEqualTo("orders");
        assertThat(parse(text).root().get("note").text()).isEqualTo("🍰 café");
    }

    @Test
    void acceptsWhatDbtsLoaderAccepts() {
        assertThat(value("a:\t1\t# why\n\t\nb: x\ty")).isEqualTo(Map.of("a", 1L, "b", "x\ty"));
        assertThat(value("{url: https://a.example/?q=1, ask: why ? so}"))
                .isEqualTo(Map.of("url", "https://a.example/?q=1", "ask", "why ? so"));
        assertThat(value("? a\n: 1")).isEqualTo(Map.of("a", 1L));
        assertThat(value("a: [\n\tb,\n\tc\n\t]\nd: e\n  \tf")).isEqualTo(Map.of("a", List.of("b", "c"), "d", "e f"));
        assertThat(parse("a: \"x\\/y\"").problem()).isNull();
        assertThat(value("# nothing")).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a: [1, 2", "a: *nowhere", "a: {{ var('x') }}", "a: 1\n---\nb: 2", "a:\n\tb: 1", "a: {<<: 1}"})
    void refusesWhatDbtRefuses(String text) {
        assertThat(problem(text).kind()).isEqualTo(Problem.Kind.INVALID);
    }

    @Test
    void aFaultHasItsPlace() {
        assertThat(problem("a: 1\nb: c: d\n").place().start()).isEqualTo(9);
    }

    @Test
    void refusesAliasBombsCyclesAndDeepNesting() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 60; i++) {
            bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThat(problem(bomb.toString()).message()).contains("aliases expand");
        assertThat(problem("a: &a [*a]").message()).contains("inside its own anchor");
        assertThat(problem("[".repeat(100_000)).message()).contains("nests deeper");
    }

    @Test
    void aliasesCannotNestDeeperThanTheLimitEither() {
        StringBuilder chain = new StringBuilder("a0: &a0 [x]\n");
        for (int i = 1; i < 300; i++) {
            chain.append("a%d: &a%d [*a%d]\n".formatted(i, i, i - 1));
        }
        assertThat(problem(chain.toString()).message()).contains("nests deeper");
    }
}
