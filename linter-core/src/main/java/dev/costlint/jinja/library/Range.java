package dev.costlint.jinja.library;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Values;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code range}. */
record Range(long start, long stop, long step, int size) implements HostObject {
    static Range of(Call call) {
        List<Object> bounds = call.accept("start", "stop", "step").positional();
        long start = bounds.size() > 1 ? toLong(bounds.get(0)) : 0;
        long stop = toLong(call.require(bounds.size() > 1 ? 1 : 0, "stop"));
        long step = toLong(call.get(2, "step", 1L));
        if (step == 0) {
            throw Failure.error("a range's step cannot be zero");
        }
        long size = Math.max(0, -Math.floorDiv(start - stop, step));
        if (size > Limits.RANGE) {
            throw Failure.limit("the range", Limits.RANGE, "items");
        }
        return new Range(start, stop, step, (int) size);
    }

    private static long toLong(Object bound) {
        if (Values.isInteger(bound) && Values.toBigInteger(bound).bitLength() > Long.SIZE - 2) {
            throw Failure.limit("a bound of a range", Long.SIZE - 2, "bits");
        }
        return bound instanceof Long whole ? whole : Values.toInt(bound);
    }

    @Override
    public String typeName() {
        return "range";
    }

    @Override
    public List<Object> items() {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return start + step * index;
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public @Nullable Object item(Object key) {
        return Access.element(items(), key);
    }

    @Override
    public boolean truth() {
        return size > 0;
    }

    @Override
    public String text() {
        return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
    }
}
