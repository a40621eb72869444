package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dict's keys, values or items, as they are whenever it is read.
 *
 * @param part the name of the method that gave it
 */
public record DictView(Dict dict, String part) implements HostObject {
    boolean isSetLike() {
        return !part.equals("values");
    }

    @Override
    public String typeName() {
        return "dict_" + part;
    }

    @Override
    public List<Object> items() {
        return switch (part) {
            case "keys" -> dict.keys();
            case "values" -> DictMethods.values(dict);
            default -> DictMethods.pairs(dict);
        };
    }

    @Override
    public @Nullable Boolean contains(Object value) {
        return part.equals("keys") ? dict.get(value) != null : null;
    }

    @Override
    public boolean truth() {
        return dict.size() > 0;
    }

    @Override
    public String text() {
        return typeName() + "(" + Values.repr(items()) + ")";
    }

    @Override
    public boolean isEqualTo(Object other) {
        return isSetLike()
                && SetMethods.isSetLike(other)
                && Values.length(other) == dict.size()
                && items().stream().allMatch(item -> Operators.contains(other, item));
    }
}
