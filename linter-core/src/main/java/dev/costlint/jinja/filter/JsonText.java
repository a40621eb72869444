package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.ListMethods;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filter {@code tojson}: Python's JSON with sorted keys, made safe for HTML. */
final class JsonText {
    private final StringBuilder out = new StringBuilder();
    private final @Nullable String indent;

    private JsonText(@Nullable String indent) {
        this.indent = indent;
    }

    static String of(Object value, @Nullable Object indent) {
        JsonText json = new JsonText(
                indent == null
                        ? null
                        : Values.isString(indent) ? indent.toString() : Strings.repeat(" ", Values.toInt(indent)));
        json.write(value, 0);
        return Strings.read(json.out);
    }

    private void write(Object value, int depth) {
        Ledger.checkNesting(depth);
        if (value instanceof Dict dict) {
            writeItems(ListMethods.sorted(dict, key -> key, false), dict, depth);
        } else if (value instanceof List || value instanceof Tuple) {
            writeItems(Values.items(value), null, depth);
        } else if (Values.isString(value) || value instanceof Unknown) {
            writeString(Values.str(value));
        } else {
            out.append(scalar(value));
        }
    }

    private static String scalar(Object value) {
        if (value instanceof None) {
            return "null";
        } else if (value instanceof Boolean || (value instanceof Double real && !Double.isFinite(real))) {
            return value.toString();
        } else if (Values.isNumber(value)) {
            return Values.repr(value);
        }
        throw Failure.error("an object of type '" + Values.typeName(value) + "' is not JSON serializable");
    }

    private void writeItems(List<Object> items, @Nullable Dict owner, int depth) {
        out.append(owner == null ? '[' : '{');
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "" : indent == null ? ", " : ",");
            newLine(depth + 1);
            Object item = items.get(i);
            if (owner != null) {
                writeString(Values.isString(item) || item instanceof Unknown ? Values.str(item) : scalar(item));
                out.append(": ");
            }
            write(owner == null ? item : Access.item(owner, item), depth + 1);
            Ledger.checkCharacters(out.length());
        }
        if (!items.isEmpty()) {
            newLine(depth);
        }
        out.append(owner == null ? ']' : '}');
    }

    private void newLine(int depth) {
        if (indent != null) {
            out.append('\n').append(Strings.repeat(indent, depth));
            Ledger.checkCharacters(out.length());
        }
    }

    private void writeString(String string) {
        out.append('"');
        for (int at = 0; at < string.length(); at++) {
            char c = string.charAt(at);
            int named = "\"\\\n\r\t\b\f".indexOf(c);
            if (named >= 0) {
                out.append('\\').append("\"\\nrtbf".charAt(named));
            } else if (c < ' ' || c > '~' || "<>&'".indexOf(c) >= 0) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
            Ledger.checkCharacters(out.length());
        }
        out.append('"');
    }
}
