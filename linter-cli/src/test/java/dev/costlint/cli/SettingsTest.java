package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.costlint.lint.Rule;
import dev.costlint.lint.SettingsFile;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SettingsTest {
    @TempDir
    private Path folder;

    private Session shop(String settings) throws IOException {
        return new Session(folder)
                .project(".")
                .write("models/sources.yml", "sources: [{name: crm, tables: [{name: people}]}]")
                .write(
                        "models/old/ranks.sql",
                        "select rank() over ({{ var('split', '') }} order by {{ var('by', 'age') }}) from {{ source('crm', 'people') }}")
                .write("costlint.yml", settings.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                             | info unpartitioned-window
            rules:~exclude:                                                | info unpartitioned-window
            sizes: {crm.people: 2e7}                                       | warning unpartitioned-window
            sizes:~  crm.people: 1,000                                     |
            sizes: {crm.people: 500}~thresholds: {small-rows: 1, large-rows: 9} | warning unpartitioned-window
            rules: {unpartitioned-window: Error}                           | error unpartitioned-window
            rules: {unpartitioned-window: off}                             |
            exclude: [models/old/]                                         |
            exclude: "**/ranks.sql"                                        |
            vars: {split: partition by team}                               |
            """)
    void settingsChangeWhatIsReported(String settings, String finding) throws IOException {
        assertThat(shop(settings).check().findings())
                .containsExactlyElementsOf(Stream.ofNullable(finding).toList());
    }

    @Test
    void theCommandLineWinsKeyByKey() throws IOException {
        Session session = shop("adapter: trino~vars: {split: partition by team, by: age}");

        assertThat(session.run("render", "--vars", "by: height").out()).contains("partition by team order by height");
        assertThat(session.check().json().at("/summary/adapters/0").asText()).isEqualTo("trino");
        assertThat(session.check("--adapter", "duckdb")
                        .json()
                        .at("/summary/adapters/0")
                        .asText())
                .isEqualTo("duckdb");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            adapter: trino~treshold: {}      | costlint.yml:2: unknown key `treshold` (did you mean `thresholds`?)
            rules:~  cross_join: off         | costlint.yml:2: unknown rule `cross_join` (did you mean `cross-join`?)
            rules: {cross-join: warn}        | unknown severity `warn` (did you mean `warning`?)
            sizes: {orders: many}            | `many` is no count
            sizes: {orders: 1.500}           | `1.500` is no count
            rules: [cross-join]              | expected lines of the form `rule: value`
            rules: {cross-join: off          | not valid YAML
            rule-jar: evil.jar               | unknown key `rule-jar`
            """)
    void aMistakeIsRefusedWithItsLine(String settings, String says) throws IOException {
        Session.Outcome outcome = shop(settings).check();

        assertThat(outcome.err()).hasLineCount(1).contains(says);
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void theSchemaNamesWhatTheReaderAccepts() throws IOException {
        JsonNode keys = new ObjectMapper()
                .readTree(Path.of("../docs/costlint.schema.json").toFile())
                .get("properties");

        assertThat(keys.fieldNames()).toIterable().containsExactlyElementsOf(SettingsFile.KEYS);
        assertThat(keys.at("/thresholds/properties").fieldNames())
                .toIterable()
                .containsExactlyElementsOf(SettingsFile.THRESHOLDS);
        assertThat(keys.at("/adapter/enum"))
                .map(JsonNode::asText)
                .containsExactlyElementsOf(
                        Warehouses.ALL.stream().map(Warehouse::adapter).toList());
        assertThat(keys.at("/rules/propertyNames/examples"))
                .map(JsonNode::asText)
                .containsExactlyElementsOf(Rule.load(getClass().getClassLoader()).stream()
                        .map(Rule::name)
                        .toList());
    }

    @Test
    void theManualsOwnRuleLoadsFromAJarAndOnlyWhenNamed() throws IOException {
        String source = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/own-rules.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Session session = shop("").write("models/old/ranks.sql", "select id from raw.events limit 5")
                .write("own/UnorderedLimit.java", source)
                .write("own/META-INF/services/dev.costlint.lint.Rule", "UnorderedLimit");
        String own = folder.resolve("own").toString();
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                own + "/UnorderedLimit.java"))
                .isZero();
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", own + ".jar", "-C", own, "."))
                .isZero();

        assertThat(session.check().findings()).isEmpty();
        assertThat(session.check("--rule-jar", "own.jar").findings()).containsExactly("warning unordered-limit");
    }
}
