package dev.costlint.lint.gate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.costlint.lint.Fingerprint;
import dev.costlint.lint.Severity;
import dev.costlint.project.SetupException;
import dev.costlint.source.SourceFile;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A baseline's file: its version, and then a JSON object on each line, sorted, so that branches merge line by line. */
final class BaselineFormat {
    private static final String VERSION_FIELD = "costlintBaseline";
    private static final String VERSION = "1";
    private static final JsonFactory JSON = new JsonFactory();

    private BaselineFormat() {}

    static List<Known> read(SourceFile file) {
        List<Known> entries = new ArrayList<>();
        boolean isVersioned = false;
        int number = 0;
        for (String line : Splitter.on('\n').trimResults().split(file.text())) {
            String place = file.path() + ":" + ++number + ": ";
            Map<String, String> fields = line.isEmpty() ? null : fields(line, place);
            if (fields == null) {
                continue;
            }
            String version = fields.get(VERSION_FIELD);
            if (version != null && !version.equals(VERSION)) {
                throw new SetupException(place + "this baseline has version " + version + ", and this costlint reads "
                        + VERSION + "; upgrade costlint");
            } else if (version == null) {
                entries.add(entry(fields, place));
            }
            isVersioned |= version != null;
        }
        if (!isVersioned && !entries.isEmpty()) {
            throw new SetupException(file.path() + ":1: the baseline has lost its first line; restore {\""
                    + VERSION_FIELD + "\":" + VERSION + "}");
        }
        return entries;
    }

    private static Map<String, String> fields(String line, String place) {
        if (line.matches("(<{7}|={7}|>{7}|\\|{7}).*")) {
            throw new SetupException(
                    place + "the baseline has a merge conflict; keep both sides, and run --prune-baseline");
        }
        Map<String, String> fields = new HashMap<>();
        try (JsonParser json = JSON.createParser(line)) {
            boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
            while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
                json.nextToken();
                fields.put(json.currentName(), json.getText());
                json.skipChildren();
            }
            return fields;
        } catch (IOException broken) {
            throw unreadable(place);
        }
    }

    private static Known entry(Map<String, String> fields, String place) {
        String owner = fields.get("owner");
        String rule = fields.get("rule");
        Fingerprint fingerprint = Fingerprint.parse(fields.getOrDefault("fingerprint", ""));
        Severity severity = Enums.getIfPresent(
                        Severity.class, fields.getOrDefault("severity", "").toUpperCase(Locale.ROOT))
                .orNull();
        if (owner == null || rule == null || fingerprint == null || severity == null) {
            throw unreadable(place);
        }
        Map<Known.Count, Long> counts = new EnumMap<>(Known.Count.class);
        for (Known.Count count : Known.Count.values()) {
            String digits = fields.get(count.field);
            if (digits != null) {
                counts.put(count, Optional.ofNullable(Longs.tryParse(digits)).orElseThrow(() -> unreadable(place)));
            }
        }
        return new Known(owner, rule, fingerprint, severity, counts, fields.get("relation"));
    }

    private static SetupException unreadable(String place) {
        return new SetupException(
                place + "this line is no entry of a baseline; remove it, or delete the file and run --write-baseline");
    }

    static String write(Iterable<Known> entries) {
        Set<String> lines = new TreeSet<>();
        entries.forEach(entry -> lines.add(line(entry) + "\n"));
        return "{\"" + VERSION_FIELD + "\":" + VERSION + "}\n" + String.join("", lines);
    }

    private static String line(Known entry) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("owner", entry.owner());
            json.writeStringField("rule", entry.rule());
            json.writeStringField("fingerprint", entry.fingerprint().toString());
            json.writeStringField("severity", entry.severity().word());
            for (Map.Entry<Known.Count, Long> count : entry.counts().entrySet()) {
                json.writeNumberField(count.getKey().field, count.getValue());
            }
            if (entry.relation() != null) {
                json.writeStringField("relation", entry.relation());
            }
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return line.toString();
    }
}
