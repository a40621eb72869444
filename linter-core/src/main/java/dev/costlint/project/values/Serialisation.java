package dev.costlint.project.values;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.Placeholder;
import dev.costlint.source.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;

/** {@code tojson}, {@code fromjson}, {@code toyaml} and {@code fromyaml}. */
final class Serialisation {
    private Serialisation() {}

    static Object toJson(Call call) {
        StringBuilder json = new StringBuilder();
        write(PlainValues.of(call.require(0, "value")), Values.truth(call.get(2, "sort_keys", false)), json);
        Ledger.spendCharacters(json.length());
        return json.toString();
    }

    /** Writes as Python does, which is what ends up in the SQL: with spaces, and in ASCII. */
    private static void write(@Nullable Object plain, boolean sorted, StringBuilder json) {
        Ledger.checkCharacters(json.length());
        String separator = "";
        if (plain instanceof Map<?, ?> map) {
            json.append('{');
            for (Map.Entry<?, ?> entry : (sorted ? new TreeMap<Object, @Nullable Object>(map) : map).entrySet()) {
                write(entry.getKey(), sorted, json.append(separator));
                write(entry.getValue(), sorted, json.append(": "));
                separator = ", ";
            }
            json.append('}');
        } else if (plain instanceof List<?> list) {
            json.append('[');
            for (Object item : list) {
                write(item, sorted, json.append(separator));
                separator = ", ";
            }
            json.append(']');
        } else if (plain instanceof String text) {
            json.append('"');
            text.chars().forEach(c -> writeCharacter(c, json));
            json.append('"');
        } else {
            json.append(plain instanceof Double ? Values.repr(plain) : String.valueOf(plain));
        }
    }

    private static void writeCharacter(int c, StringBuilder json) {
        int escape = "\"\\\n\r\t\b\f".indexOf(c);
        if (escape >= 0) {
            json.append('\\').append("\"\\nrtbf".charAt(escape));
        } else if (c < ' ' || c > '~') {
            json.append("\\u").append(HexFormat.of().toHexDigits((char) c));
        } else {
            json.append((char) c);
        }
    }

    static Object fromJson(Call call) {
        String text = Values.str(call.require(0, "string"));
        Ledger.spendCharacters(text.length());
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            if (parser.nextToken() != null) {
                Object value = read(parser);
                if (parser.nextToken() == null) {
                    return value;
                }
            }
        } catch (IOException notJson) {
            // dbt gives the default for text that is not JSON.
        }
        return unreadable(text, call);
    }

    private static Object read(JsonParser parser) throws IOException {
        Ledger.spend(1);
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                Dict dict = new Dict();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    dict.put(key, read(parser));
                }
                return dict;
            }
            case START_ARRAY -> {
                List<Object> list = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    list.add(read(parser));
                }
                return list;
            }
            case VALUE_STRING -> {
                return parser.getText();
            }
            case VALUE_NULL -> {
                return None.VALUE;
            }
            default -> {
                return parser.currentToken().isBoolean()
                        ? parser.getBooleanValue()
                        : JavaValues.toValue(parser.getNumberValue());
            }
        }
    }

    static Object toYaml(Call call) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        // The JSON form is written first only to hold the value to the limits on size.
        toJson(call);
        return new org.yaml.snakeyaml.Yaml(options).dump(PlainValues.of(call.require(0, "value")));
    }

    static Object fromYaml(Call call) {
        String text = Values.str(call.require(0, "value"));
        Object value = parseYaml(text);
        return value != null ? value : unreadable(text, call);
    }

    static @Nullable Object parseYaml(String text) {
        Ledger.spendCharacters(text.length());
        YamlFile file = YamlFile.parse(new SourceFile("", text));
        return file.problem() != null
                ? null
                : JavaValues.toValue(file.root().convert(Yaml.Scalar::value, scalar -> {
                    Ledger.spend(1);
                    return scalar.value();
                }));
    }

    private static Object unreadable(String text, Call call) {
        Placeholder placeholder = Placeholder.in(text);
        return placeholder != null
                ? Unknown.of(placeholder, "text with an unknown part")
                : call.get(1, "default", None.VALUE);
    }
}
