package dev.costlint.jinja.render;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The {@code loop} variable. As in jinja2, it reads ahead only when asked, so that a loop's filter sees what earlier
 * iterations did, and a loop over a list sees the items that its body appends.
 */
final class Loop implements HostObject, Callable {
    private final List<Object> source;
    private final @Nullable Predicate<Object> filter;
    private final @Nullable Callable recursion;
    private final long depth;
    private final List<Object> passed = new ArrayList<>();
    private int read;
    private int index = -1;
    private @Nullable Object lastSeen;

    Loop(List<Object> source, @Nullable Predicate<Object> filter, @Nullable Callable recursion, int depth) {
        this.source = source;
        this.filter = filter;
        this.recursion = recursion;
        this.depth = depth;
    }

    boolean advance() {
        return has(++index);
    }

    Object item() {
        return passed.get(index);
    }

    int index() {
        return index;
    }

    private boolean has(int position) {
        while (passed.size() <= position && read < source.size()) {
            Object item = source.get(read++);
            if (filter == null || filter.test(item)) {
                passed.add(item);
            }
        }
        return position < passed.size();
    }

    private long length() {
        has(Integer.MAX_VALUE);
        return passed.size();
    }

    @Override
    public String typeName() {
        return "LoopContext";
    }

    @Override
    public String text() {
        return "<LoopContext " + (index + 1) + "/" + length() + ">";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "last" -> !has(index + 1);
            case "first" -> index == 0;
            case "index" -> index + 1L;
            case "index0" -> (long) index;
            case "length" -> length();
            case "revindex" -> length() - index;
            case "revindex0" -> length() - index - 1;
            case "depth" -> depth + 1;
            case "depth0" -> depth;
            case "previtem" -> index > 0 ? passed.get(index - 1) : new Undefined("there is no previous item");
            case "nextitem" -> has(index + 1) ? passed.get(index + 1) : new Undefined("there is no next item");
            case "cycle" -> (Callable) this::cycle;
            case "changed" -> (Callable) this::changed;
            default -> null;
        };
    }

    private Object cycle(Call call) {
        call.require(0, "item");
        return call.positional().get(index % Math.max(1, call.positional().size()));
    }

    private Object changed(Call call) {
        Object before = lastSeen;
        lastSeen = call.positional();
        return before == null || !Values.equal(before, call.positional());
    }

    @Override
    public Object call(Call call) {
        if (recursion == null) {
            throw Failure.error("only a loop that is marked 'recursive' can be called");
        }
        return recursion.call(call);
    }
}
