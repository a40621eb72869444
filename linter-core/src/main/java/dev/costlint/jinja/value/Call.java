package dev.costlint.jinja.value;

import dev.costlint.source.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a call. A parameter is read by its position and its name, since a caller may use either: {@code
 * call.require(0, "name")}. To hand the call on, pass it to another {@link Callable}.
 *
 * @param place the call expression
 * @param keywords in the order written; that of a call block has its body under {@code caller}
 */
public record Call(Render render, Place place, List<Object> positional, Map<String, Object> keywords) {
    public @Nullable Object get(int position, String name) {
        return position < positional.size() ? positional.get(position) : keywords.get(name);
    }

    public Object get(int position, String name, Object otherwise) {
        Object value = get(position, name);
        return value == null ? otherwise : value;
    }

    /** Returns an argument, or null where it is absent or None. */
    public @Nullable Object given(int position, String name) {
        Object value = get(position, name);
        return value == None.VALUE ? null : value;
    }

    public Object require(int position, String name) {
        Object value = get(position, name);
        if (value == null) {
            throw Failure.error("the argument '" + name + "' is missing");
        }
        return value;
    }

    /** Fails where there is an argument that fits none of these parameters, and returns this call. */
    public Call accept(String... parameters) {
        if (positional.size() > parameters.length) {
            throw Failure.error("the call takes at most " + parameters.length + " arguments, not " + positional.size());
        }
        for (String keyword : keywords.keySet()) {
            if (Arrays.asList(parameters).indexOf(keyword) < positional.size()) {
                throw Failure.error("the call has an unexpected or repeated argument '" + keyword + "'");
            }
        }
        return this;
    }

    /** Returns the first argument that is unknown, for a function that can only give it back. */
    public @Nullable Unknown unknown() {
        Unknown unknown = Unknown.among(positional);
        return unknown != null || keywords.isEmpty() ? unknown : Unknown.among(keywords.values());
    }

    /** Returns the body of the call block, where this call is one's. */
    public @Nullable Callable caller() {
        return keywords.get("caller") instanceof Callable body ? body : null;
    }

    /** Returns a call at the same place with other arguments. */
    public Call with(List<Object> otherPositional, Map<String, Object> otherKeywords) {
        return new Call(render, place, otherPositional, otherKeywords);
    }
}
