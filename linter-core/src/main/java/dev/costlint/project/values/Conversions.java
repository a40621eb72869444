package dev.costlint.project.values;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters that dbt adds. They convert in a YAML value, and do nothing in SQL. */
public final class Conversions {
    private Conversions() {}

    public static @Nullable Callable filter(String name, boolean converting) {
        return switch (name) {
            case "is_list" ->
                call -> value(call) instanceof Unknown ? value(call) : (Object) (value(call) instanceof List);
            case "as_text", "as_bool", "as_number", "as_native" ->
                call -> converting && !(value(call) instanceof Unknown) ? convert(name, value(call)) : value(call);
            default -> null;
        };
    }

    private static Object value(Call call) {
        return call.require(0, "value");
    }

    private static Object convert(String filter, Object value) {
        if (filter.equals("as_text")) {
            return Values.str(value);
        }
        Object literal = Values.isString(value) ? literal(value.toString()) : value;
        boolean isBool = literal instanceof Boolean;
        if ((filter.equals("as_bool") && !isBool)
                || (filter.equals("as_number") && (isBool || !Values.isNumber(literal)))) {
            throw Failure.error("`" + filter + "` cannot convert this value");
        }
        return literal;
    }

    /** Python's literals of numbers, strings, lists and dicts are YAML too. */
    private static Object literal(String written) {
        String text = written.strip();
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        if (text.equals("None")) {
            return None.VALUE;
        }
        Object parsed = text.isEmpty() || "[{'\"+-.0123456789".indexOf(text.charAt(0)) < 0
                ? null
                : Serialisation.parseYaml(text);
        return parsed == null ? written : parsed;
    }
}
