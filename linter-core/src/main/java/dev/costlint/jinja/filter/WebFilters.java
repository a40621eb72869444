package dev.costlint.jinja.filter;

import com.google.common.net.PercentEscaper;
import dev.costlint.jinja.library.DictMethods;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters for HTML and URLs. */
final class WebFilters {
    private WebFilters() {}

    static @Nullable Callable find(String name) {
        return switch (name) {
            case "escape", "e", "forceescape" -> call -> escape(Values.str(Filters.subject(call)));
            case "urlencode" -> call -> urlEncode(call);
            case "striptags", "xmlattr", "filesizeformat" ->
                call -> {
                    throw Failure.unsupported("the filter '" + name + "' is not supported");
                };
            default -> null;
        };
    }

    private static String escape(String text) {
        Ledger.spend(text.length() / 4);
        return Strings.read(text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("'", "&#39;")
                .replace("\"", "&#34;"));
    }

    private static Object urlEncode(Call call) {
        Object value = Filters.subject(call);
        if (Values.isString(value) || Values.itemsOrNull(value) == null) {
            return quote(value, false);
        }
        List<Object> fields = new ArrayList<>();
        for (Object pair : value instanceof Dict dict ? DictMethods.pairs(dict) : Values.items(value)) {
            List<Object> parts = DictMethods.keyAndValue(pair);
            fields.add(quote(parts.get(0), true) + "=" + quote(parts.get(1), true));
        }
        return Strings.join(call, "&", fields);
    }

    private static String quote(Object value, boolean inQuery) {
        String text = Values.str(value);
        Ledger.spend(text.length() / 4);
        return Strings.read(new PercentEscaper(inQuery ? "_.-~" : "_.-~/", inQuery)
                .escape(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8)));
    }
}
