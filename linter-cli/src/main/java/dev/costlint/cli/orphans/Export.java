package dev.costlint.cli.orphans;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.costlint.project.SetupException;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.StoredName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the result of a catalog query, as CSV with any usual separator or as JSON. A fault is a {@link SetupException}. */
public final class Export {
    private static final List<String> DATABASE =
            List.of("tablecatalog", "databasename", "catalogname", "database", "catalog");
    private static final List<String> SCHEMA = List.of("tableschema", "schemaname", "schema", "namespace");
    private static final List<String> NAME = List.of("tablename", "name");
    private static final List<String> TYPE = List.of("tabletype", "type", "kind");
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 50;

    /** What clients print around the rows: rules, counts and comments. */
    private static final Pattern FURNITURE = Pattern.compile("[-+=|:\\s]*|\\(\\d+ rows?\\)|#.*");

    /** A listed relation, and its kind in SQL's words where the listing tells. */
    public record Row(StoredName name, @Nullable String kind) {}

    private final SourceFile file;

    private Export(SourceFile file) {
        this.file = file;
    }

    public static List<Row> read(SourceFile file) {
        Export export = new Export(file);
        String text = file.text().stripLeading();
        return text.startsWith("[") || text.startsWith("{") ? export.json() : export.csv();
    }

    private List<Row> json() {
        List<Row> rows = new ArrayList<>();
        try (MappingIterator<JsonNode> values =
                new ObjectMapper().readerFor(JsonNode.class).readValues(file.text())) {
            while (values.hasNextValue()) {
                addRows(values.nextValue(), rows);
            }
        } catch (IOException broken) {
            String line = broken instanceof JsonProcessingException placed && placed.getLocation() != null
                    ? ":" + placed.getLocation().getLineNr()
                    : "";
            throw new SetupException(file.path() + line + ": this is not valid JSON; export the query's result again");
        }
        return rows;
    }

    /** Clients give rows in an array, one on each line, or in an array inside an object. */
    private void addRows(JsonNode value, List<Row> rows) {
        Map<String, String> fields = new HashMap<>();
        value.forEachEntry((name, field) ->
                fields.put(plain(name), field.isNull() ? "" : field.asText().strip()));
        List<JsonNode> lists = value.valueStream().filter(JsonNode::isArray).toList();
        if (isHeader(fields.keySet())) {
            rows.add(row(fields, ""));
        } else if (value.isObject() && lists.size() == 1) {
            lists.get(0).forEach(row -> addRows(row, rows));
        } else if (!value.isEmpty() || value.isValueNode()) {
            throw noColumns();
        }
    }

    private List<Row> csv() {
        List<String> lines = file.text().lines().toList();
        for (int header = 0; header < Math.min(lines.size(), MOST_TITLE_LINES); header++) {
            for (char separator : SEPARATORS) {
                List<String> names = Splitter.on(separator)
                        .splitToStream(lines.get(header))
                        .map(Export::plain)
                        .toList();
                if (isHeader(names)) {
                    return csvRows(names, separator, header + 1);
                }
            }
        }
        throw noColumns();
    }

    private List<Row> csvRows(List<String> names, char separator, int headerLine) {
        List<Row> rows = new ArrayList<>();
        int line = headerLine;
        try (MappingIterator<List<String>> records = new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .with(CsvParser.Feature.TRIM_SPACES)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(file.text().substring(file.lineStart(headerLine)))) {
            while (records.hasNextValue()) {
                line = headerLine - 1 + records.getCurrentLocation().getLineNr();
                List<String> cells = records.nextValue().stream()
                        .map(CharMatcher.whitespace()::trimFrom)
                        .toList();
                if (!FURNITURE.matcher(String.join("", cells)).matches()
                        && !isHeader(cells.stream().map(Export::plain).toList())) {
                    Map<String, String> fields = new HashMap<>();
                    IntStream.range(0, Math.min(names.size(), cells.size()))
                            .forEach(at -> fields.put(names.get(at), cells.get(at)));
                    rows.add(row(fields, ":" + line));
                }
            }
        } catch (IOException broken) {
            throw new SetupException(file.path() + ":" + line
                    + ": a quote is not closed where it should be; export the query's result again");
        }
        return rows;
    }

    private static String plain(String heading) {
        return CharMatcher.inRange('a', 'z').retainFrom(heading.toLowerCase(Locale.ROOT));
    }

    private static boolean isHeader(Collection<String> names) {
        return !Collections.disjoint(names, NAME) && !Collections.disjoint(names, SCHEMA);
    }

    private Row row(Map<String, String> fields, String line) {
        String schema = first(fields, SCHEMA);
        String name = first(fields, NAME);
        if (schema == null || name == null) {
            throw new SetupException(file.path() + line
                    + ": a row has no schema or no table name; remove it, or export the query's result again");
        }
        String type = first(fields, TYPE);
        return new Row(new StoredName(first(fields, DATABASE), schema, name), type == null ? null : kind(type));
    }

    private static @Nullable String first(Map<String, String> fields, List<String> names) {
        return names.stream()
                .map(fields::get)
                .filter(value -> value != null && !value.isEmpty())
                .findFirst()
                .orElse(null);
    }

    private static String kind(String type) {
        String words = plain(type);
        return words.contains("materialized")
                ? "materialized view"
                : words.contains("view") ? "view" : words.contains("dynamic") ? "dynamic table" : "table";
    }

    private SetupException noColumns() {
        return new SetupException(
                file.path()
                        + " has no columns named table_schema and table_name; export the result of the query that `costlint orphans` prints, with its header");
    }
}
