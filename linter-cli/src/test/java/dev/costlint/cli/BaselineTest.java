package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BaselineTest {
    private static final String FILE = "costlint-baseline.jsonl";

    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void acceptTwoLoops() throws IOException {
        session = new Session(folder)
                .project(".")
                .write("models/orders.sql", Session.LARGE + "select * from raw.orders")
                .write("models/long.sql", Session.loop("orders", "range(4)"))
                .write("models/wide.sql", Session.loop("orders", "range(6)"));
        assertThat(session.check("--write-baseline").status()).isZero();
    }

    private String fingerprintOf(String path) throws IOException {
        return session.check("--no-baseline", "--select", "union-loop", path)
                .only()
                .get("fingerprint")
                .asText();
    }

    @Test
    void checkingAMacroReportsItsFaultsInCallersUntilTheyAreAccepted() throws IOException {
        session.write("macros/melt.sql", "{% macro melt() %}" + Session.loop("orders", "range(5)") + "{% endmacro %}")
                .write("models/melted.sql", "{{ melt() }}");

        assertThat(session.check("--no-baseline", "macros/melt.sql")
                        .only()
                        .get("path")
                        .asText())
                .isEqualTo("models/melted.sql");
        assertThat(session.check("--write-baseline", "macros/melt.sql").status())
                .isZero();
        assertThat(session.read(FILE).lines()).hasSize(4);
        assertThat(session.check("macros/melt.sql").findings()).isEmpty();
    }

    @Test
    void itIsVersionedAndSorted() throws IOException {
        List<String> lines = session.read(FILE).lines().toList();

        assertThat(lines).hasSize(3).isSorted().first().isEqualTo("{\"costlintBaseline\":1}");
        assertThat(lines.get(1))
                .matches(
                        "\\{\"owner\":\"model.shop.long\",\"rule\":\"union-loop\",\"fingerprint\":\"\\p{XDigit}{24}\",\"severity\":\"warning\",\"scans\":4.*");
    }

    @Test
    void aFingerprintSurvivesFormattingAndARename() throws IOException {
        String before = fingerprintOf("models/long.sql");
        Files.delete(folder.resolve("models/long.sql"));
        session.write(
                "models/marts/tall.sql",
                "\uFEFF{# melted #}\r\n" + Session.loop("orders", "range( 4 )").replace("select", "SELECT\r\n "));

        assertThat(fingerprintOf("models/marts/tall.sql")).isEqualTo(before);
        assertThat(session.check().findings()).isEmpty();
    }

    @Test
    void renamingAParentBringsNothingBack() throws IOException {
        Files.move(folder.resolve("models/orders.sql"), folder.resolve("models/sales.sql"));
        session.write("models/long.sql", Session.loop("sales", "range(4)"))
                .write("models/wide.sql", Session.loop("sales", "range(6)"));

        assertThat(session.check().findings()).isEmpty();
    }

    @Test
    void aCopyOfAnAcceptedFaultIsNew() throws IOException {
        session.write("models/twin.sql", Session.loop("orders", "range(4)"));

        assertThat(session.check().only().get("model").asText()).isEqualTo("twin");
        assertThat(fingerprintOf("models/twin.sql")).isNotEqualTo(fingerprintOf("models/long.sql"));
    }

    @Test
    void aHigherCountIsNewAndALowerOneIsNot() throws IOException {
        session.write("models/long.sql", Session.loop("orders", "range(5)"))
                .write("models/wide.sql", Session.loop("orders", "range(4)"));

        assertThat(session.check().only().get("message").asText()).contains("5 scans, was 4");
    }

    @Test
    void pruningRemovesWhatIsMendedAndAcceptsNothing() throws IOException {
        session.write("models/long.sql", "select 1 as id").write("models/wide.sql", Session.loop("orders", "range(9)"));
        assertThat(session.check().json().at("/summary/staleInBaseline").asInt())
                .isEqualTo(1);

        assertThat(session.check("--prune-baseline").status()).isEqualTo(1);
        assertThat(session.read(FILE)).doesNotContain("long").contains("\"scans\":6");
    }

    @Test
    void aPartialCheckKeepsTheOtherEntries() throws IOException {
        String before = session.read(FILE);

        session.check("--write-baseline", "models/long.sql");
        session.check("--prune-baseline", "--select", "cross-join");

        assertThat(session.read(FILE)).isEqualTo(before);
    }

    @Test
    void aMergeThatKeptBothSidesAcceptsNothingTwice() throws IOException {
        session.write(FILE, session.read(FILE).repeat(2).replace("\n", "\r\n\r\n"));
        session.write("models/twin.sql", Session.loop("orders", "range(4)"));

        assertThat(session.check().json().at("/summary/staleInBaseline").asInt())
                .isZero();
        assertThat(session.check().findings()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"<<<<<<< HEAD|merge conflict", "{\"costlintBaseline\":2}|has version 2", "{\"owner\"|no entry"})
    void aDamagedFileStopsTheRunAtItsLine(String line, String cause) throws IOException {
        Session.Outcome outcome = session.write(FILE, session.read(FILE) + line).check();

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(FILE + ":4: ", cause);
    }

    @Test
    void aNamedFileMustBeThere() {
        assertThat(session.check("--baseline", "none.jsonl").err()).contains("--write-baseline");
    }
}
