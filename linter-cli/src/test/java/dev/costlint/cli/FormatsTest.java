package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

final class FormatsTest {
    private static final String PATH = "dbt/models/a, b%/long.sql";

    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void writeAFaultWhoseTextNeedsEscaping() throws IOException {
        session = new Session(folder).project("dbt").write("dbt/models/fine.sql", "select 1 as id");
        session.write(PATH, "\n{{ exceptions.raise_compiler_error('<b>@all 100% [x](y) {0} & *z*\\n::error::\\x01') }}")
                .commit();
    }

    private Session.Outcome report(String format) {
        return session.in("dbt").run("check", "--format", format, "--fail-on", "info");
    }

    @Test
    void sarifEncodesPathsAndMessages() throws IOException {
        JsonNode run = report("sarif").json().at("/runs/0");
        JsonNode result = run.at("/results/0");

        assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo("dbt/models/a%2C%20b%25/long.sql");
        assertThat(result.at("/locations/0/physicalLocation/region/startLine").asInt())
                .isEqualTo(2);
        assertThat(result.at("/message/text").asText()).contains("\\[x\\](y) {{0}}");
        assertThat(result.get("level").asText()).isIn("error", "note");
        assertThat(run.at("/tool/driver/rules").findValues("id")).contains(result.get("ruleId"));
    }

    @Test
    void anAnnotationIsOneLine() {
        assertThat(report("github").out())
                .hasLineCount(1)
                .contains(" file=dbt/models/a%2C b%25/long.sql,line=2,", "100%25");
    }

    @Test
    void gitLabGetsThePathInTheRepository() throws IOException {
        JsonNode issue = report("gitlab").json().get(0);

        assertThat(issue.at("/location/path").asText()).isEqualTo(PATH);
        assertThat(issue.at("/location/lines/begin").asInt()).isEqualTo(2);
        assertThat(issue.get("fingerprint")).isEqualTo(session.check().only().get("fingerprint"));
    }

    @Test
    void junitIsWellFormedAndCountsItsCases() throws Exception {
        Document xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(report("junit").out())));

        assertThat(xml.getDocumentElement().getAttribute("tests")).isEqualTo("2");
        assertThat(xml.getDocumentElement().getAttribute("failures")).isEqualTo("1");
        assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(2);
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
                .contains("<b>@all 100% [x](y) {0} & *z*");
    }

    @Test
    void markdownNeitherMentionsNorLinks() {
        assertThat(report("markdown").out()).contains("&lt;b&gt;@&#8203;all 100% \\[x\\](y) {0} &amp; \\*z\\*");
    }

    @Test
    void markdownFitsAComment() throws IOException {
        for (int at = 0; at < 400; at++) {
            session.write("dbt/models/m" + at + ".sql", "select * from {{ ref('" + "long_".repeat(20) + at + "') }}");
        }

        assertThat(report("markdown").out()).hasSizeBetween(50_000, 65_536).containsPattern("And \\d+ more");
    }
}
