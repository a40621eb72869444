package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.Splitting;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the {@code attribute} argument of a filter, such as {@code "owner.0.name"}, from each item. */
final class Selector implements UnaryOperator<Object> {
    private final List<Object> path = new ArrayList<>();
    private final @Nullable Object fallback;
    private final boolean ignoreCase;
    private final boolean lenient;

    /** With no attribute, it selects the item itself. */
    Selector(Call call, @Nullable Object attribute, @Nullable Object fallback, boolean ignoreCase) {
        this.fallback = fallback;
        this.ignoreCase = ignoreCase;
        this.lenient = call.render().isLenient();
        if (attribute != null && Values.isString(attribute)) {
            for (Object part : split(attribute, ".")) {
                String name = part.toString();
                boolean index =
                        !name.isEmpty() && name.length() < 10 && name.chars().allMatch(Character::isDigit);
                path.add(index ? Long.valueOf(name) : name);
            }
        } else if (attribute != null) {
            path.add(attribute);
        }
    }

    static List<Object> split(Object string, String separator) {
        return Strings.cut(string.toString(), Splitting.at(string.toString(), separator, -1));
    }

    @Override
    public Object apply(Object item) {
        Ledger.spend(path.size());
        Object value = item;
        for (Object key : path) {
            value = lenient && value instanceof Undefined ? value : Access.item(value, key);
            if (fallback != null && value instanceof Undefined) {
                value = fallback;
            }
        }
        return ignoreCase && Values.isString(value) ? Strings.lower(value.toString()) : value;
    }
}
