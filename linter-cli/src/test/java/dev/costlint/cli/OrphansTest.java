package dev.costlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class OrphansTest {
    @TempDir
    private Path folder;

    private Session session;

    @BeforeEach
    void start() throws IOException {
        session = new Session(folder)
                .project(".")
                .write(
                        "profiles.yml",
                        "shop: {target: dev, outputs: {dev: {type: duckdb, database: dw, schema: marts}}}")
                .write("models/sales.sql", "{{ config(alias='orders') }} select 1 as id")
                .write("models/costs.sql", "{{ config(schema='finance') }} select 1 as id")
                .write("models/sources.yml", "sources: [{name: marts, tables: [{name: uploads}]}]")
                .write("seeds/codes.csv", "code\n1\n");
    }

    private Session.Outcome orphans(String export, String... arguments) throws IOException {
        return session.write("export", export)
                .run(Stream.concat(Stream.of("orphans", "--relations", "export"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static List<String> drops(Session.Outcome outcome) {
        assertThat(outcome.err()).isEmpty();
        return outcome.out().lines().filter(line -> !line.startsWith("-- ")).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "table_catalog,table_schema,table_name,table_type\ndw,marts,orders,VIEW\ndw,marts,old,VIEW\n",
                "\uFEFFTABLE_CATALOG;TABLE_SCHEMA;TABLE_NAME;TABLE_TYPE\r\n;;;\r\nDW;MARTS;ORDERS;VIEW\r\n\r\ndw; marts ;old;VIEW",
                "Tables, today\n\n\"Table Name\"\t\"Table Type\"\tSchema\tDatabase\n\"old\"\tview\tmarts\tdw\n",
                """
                 table_catalog | table_schema | table_name | table_type
                ---+---+---+---
                 dw | marts | old | VIEW
                (1 row)
                """,
                "[{\"TABLE_CATALOG\": \"dw\", \"TABLE_SCHEMA\": \"marts\", \"TABLE_NAME\": \"old\", \"TABLE_TYPE\": \"VIEW\"}]",
                "{\"rows\": [{\"database\": \"dw\", \"schema\": \"marts\", \"name\": \"old\", \"kind\": \"VIEW\"}]}",
                """
                {"schema": "marts", "name": "codes"}
                {"database": "dw", "schema": "marts", "name": "old", "type": "VIEW"}
                """
            })
    void anExportIsReadHoweverItWasSaved(String export) throws IOException {
        assertThat(drops(orphans(export))).containsExactly("DROP VIEW IF EXISTS \"dw\".\"marts\".\"old\";");
    }

    @Test
    void onlyWhatNoNodeClaimsInTheProjectsSchemasIsListed() throws IOException {
        String export = """
                database,schema,name
                dw,marts,orders
                dw,marts,sales
                dw,marts,uploads
                dw,marts,codes
                dw,marts,costs
                dw,marts_finance,costs
                dw,raw,events
                other,marts,theirs
                """;

        assertThat(orphans(export, "--format", "json").json().findValuesAsText("relation"))
                .containsExactly("dw.marts.costs", "dw.marts.sales");
        assertThat(drops(orphans(export, "--schema", "raw"))).hasSize(3);
        assertThat(orphans(export).status()).isEqualTo(1);
        assertThat(orphans("schema,name\nmarts,orders").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "snowflake|DROP TABLE IF EXISTS \"dw\".\"marts\".\"a\"\"b`c; --\";",
                "postgres|DROP TABLE IF EXISTS \"marts\".\"a\"\"b`c; --\";",
                "databricks|DROP TABLE IF EXISTS `dw`.`marts`.`a\"b``c; --`;",
                "bigquery|DROP TABLE IF EXISTS `dw`.`marts`.`a\"b\\`c; --`;"
            })
    void aNameCannotEscapeItsQuotes(String adapter, String drop) throws IOException {
        assertThat(drops(orphans("database,schema,name\ndw,marts,\"a\"\"b`c; --\"", "--adapter", adapter)))
                .containsExactly(drop);
    }

    @ParameterizedTest
    @CsvSource({
        "duckdb, 'in (''marts'', ''marts_finance'')'",
        "snowflake, \"DW\".information_schema.tables",
        "bigquery, `dw`.`marts_finance`.INFORMATION_SCHEMA.TABLES",
        "spark, show tables in `marts`;"
    })
    void theQueryIsTheAdaptersOwn(String adapter, String part) {
        assertThat(session.run("orphans", "--adapter", adapter).out()).contains(part);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'dw,marts,old'|no columns named table_schema",
                "'schema,name\nmarts,a\nmarts'|export:3: a row has no schema or no table name",
                "'schema,name\nmarts,\"a'|a quote is not closed",
                "'[{\"schema\": '|not valid JSON",
                "'schema,name\nproduction,orders'|--target"
            })
    void aWrongExportIsRefusedWithItsCause(String export, String cause) throws IOException {
        Session.Outcome outcome = orphans(export);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).hasLineCount(1);
    }
}
