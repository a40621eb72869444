package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.Unknowns;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Jinja2's filters. Each takes the filtered value as its first argument. */
public final class Filters {
    private Filters() {}

    /** Applies a built-in filter or one of the host's. */
    public static Object apply(String name, Call call) {
        Callable filter = call.render().filter(name);
        if (filter == null) {
            throw Failure.error("there is no filter named '" + name + "'");
        }
        return filter.call(call);
    }

    public static @Nullable Callable find(String name) {
        Callable filter = findAny(name);
        if (filter == null) {
            return null;
        }
        return switch (name) {
            // These have a use for an unknown argument, or hand it to each item.
            case "default", "d", "join", "replace", "format", "map", "select", "reject", "selectattr", "rejectattr" ->
                call -> subject(call) instanceof Unknown unknown ? unknown : filter.call(call);
            default -> Unknowns.passing(filter);
        };
    }

    private static @Nullable Callable findAny(String name) {
        Callable filter = switch (name) {
            case "default", "d" -> Filters::orDefault;
            case "attr" -> Filters::attribute;
            case "tojson" -> call -> JsonText.of(subject(call), call.given(1, "indent"));
            case "urlize" ->
                call -> {
                    throw Failure.unsupported("the filter '" + name + "' is not supported");
                };
            default -> StringFilters.find(name);
        };
        if (filter == null) {
            filter = SequenceFilters.find(name);
        }
        if (filter == null) {
            filter = NumberFilters.find(name);
        }
        return filter == null ? WebFilters.find(name) : filter;
    }

    static Object subject(Call call) {
        return call.require(0, "value");
    }

    private static Object orDefault(Call call) {
        Object value = subject(call.accept("value", "default_value", "boolean"));
        boolean absent =
                value instanceof Undefined || (Values.truth(call.get(2, "boolean", false)) && !Values.truth(value));
        return absent ? call.get(1, "default_value", "") : value;
    }

    private static Object attribute(Call call) {
        Object subject = subject(call);
        if (subject instanceof Undefined && call.render().isLenient()) {
            return subject;
        }
        String name = Values.str(call.require(1, "name"));
        return Objects.requireNonNullElseGet(
                Access.attributeOrNull(subject, name), () -> Access.missing(subject, name));
    }
}
