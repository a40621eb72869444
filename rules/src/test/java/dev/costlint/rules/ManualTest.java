package dev.costlint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.costlint.analysis.Coverage;
import dev.costlint.lint.Report;
import dev.costlint.lint.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the example of each rule's manual page. */
final class ManualTest {
    private static final Pattern ADAPTER = Pattern.compile("## Example on (\\w+)");
    private static final Pattern BLOCK = Pattern.compile(
            "(?:(Committed|Before|After):\n\n)?```sql\n(?:-- (models/\\S+)\n)?(.*?)```", Pattern.DOTALL);

    static Stream<String> rules() {
        return Shop.RULES.stream().map(Rule::name);
    }

    static Stream<String> equivalent() {
        return rules().filter(rule -> page(rule).contains("Both return the same rows."));
    }

    static Stream<String> builtTwice() {
        return rules().filter(rule -> page(rule).contains("Built over two loads"));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theFirstExampleFiresAndTheSecondIsQuiet(String rule) {
        Map<String, String> committed = page(rule).contains("Committed:") ? files(rule, "Committed") : Map.of();
        Report after = shop(rule, "After").checkSince(committed);

        assertThat(rulesOf(shop(rule, "Before").checkSince(committed))).contains(rule);
        assertThat(rulesOf(after)).doesNotContain(rule);
        assertThat(after.count(Coverage.Level.ANALYSED))
                .isEqualTo(after.coverage().size());
    }

    @ParameterizedTest
    @MethodSource("equivalent")
    void examplesThatAreSaidToBeEquivalentReturnTheSameRows(String rule) throws SQLException {
        assertThat(shop(rule, "After").builtInFull())
                .isNotEmpty()
                .isEqualTo(shop(rule, "Before").builtInFull());
    }

    @ParameterizedTest
    @MethodSource("builtTwice")
    void incrementalExamplesAgreeWithAFullBuildWhereThePageSaysSo(String rule) throws SQLException {
        Shop before = shop(rule, "Before");
        Shop after = shop(rule, "After");

        assertThat(after.builtOverTwoLoads()).isNotEmpty().isEqualTo(after.builtInFull());
        assertThat(before.builtOverTwoLoads().equals(before.builtInFull()))
                .isEqualTo(page(rule).contains("both agree"));
    }

    @Test
    void theListOfRulesHasEachRuleWithItsSummary() throws IOException {
        String list = Files.readString(Path.of("../docs/rules.md"));

        assertThat(Shop.RULES)
                .allSatisfy(rule -> assertThat(list).contains("/" + rule.name() + ".md) | " + rule.summary() + " |"));
    }

    private static List<String> rulesOf(Report report) {
        return report.diagnostics().stream()
                .map(diagnostic -> diagnostic.finding().rule())
                .toList();
    }

    private static String page(String rule) {
        return Shop.RULES.stream()
                .filter(one -> one.name().equals(rule))
                .findFirst()
                .orElseThrow()
                .page();
    }

    private static Shop shop(String rule, String stage) {
        String adapter =
                ADAPTER.matcher(page(rule)).results().findFirst().orElseThrow().group(1);
        return new Shop(adapter.toLowerCase(Locale.ROOT), files(rule, stage));
    }

    private static Map<String, String> files(String rule, String stage) {
        return BLOCK.matcher(page(rule))
                .results()
                .filter(block -> block.group(1) == null || block.group(1).equals(stage))
                .collect(Collectors.toMap(
                        block -> Objects.requireNonNullElse(block.group(2), "models/example.sql"),
                        block -> block.group(3)));
    }
}
