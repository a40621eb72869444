package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's slices. */
public final class Slicing {
    private Slicing() {}

    /** Takes the start, the stop and the step, each of which may be None. */
    public static Object apply(Object subject, List<Object> bounds) {
        Unknown unknown = Unknown.among(bounds);
        if (unknown != null) {
            return unknown;
        } else if (subject instanceof Undefined undefined) {
            throw undefined.failure();
        } else if (subject instanceof Dict
                || subject instanceof ValueSet
                || subject instanceof None
                || Values.isNumber(subject)) {
            throw Failure.error("'" + Values.typeName(subject) + "' object cannot be sliced");
        }
        int step = bounds.get(2) instanceof None ? 1 : Values.toInt(bounds.get(2));
        if (step == 0) {
            throw Failure.error("a slice's step cannot be zero");
        }
        int size = Values.length(subject);
        int start = bound(bounds.get(0), size, step, step > 0 ? 0 : size - 1);
        int stop = bound(bounds.get(1), size, step, step > 0 ? size : -1);
        if (Values.isString(subject) && step == 1) {
            String string = subject.toString();
            int from = string.offsetByCodePoints(0, start);
            return Strings.cut(subject, from, string.offsetByCodePoints(from, Math.max(0, stop - start)))
                    .get(0);
        }
        List<Object> items = Values.items(subject);
        List<Object> taken = new ArrayList<>();
        for (long at = start; step > 0 ? at < stop : at > stop; at += step) {
            taken.add(items.get((int) at));
        }
        if (Values.isString(subject)) {
            StringBuilder joined = new StringBuilder();
            taken.forEach(joined::append);
            return joined.toString();
        }
        return subject instanceof Tuple ? new Tuple(taken) : taken;
    }

    /** Returns a bound that may count from the end, brought within the sequence. */
    static int bound(@Nullable Object written, int size, int step, int otherwise) {
        if (written == null || written instanceof None) {
            return otherwise;
        }
        int index = Values.toInt(written);
        int lowest = step > 0 ? 0 : -1;
        return index < 0 ? Math.max(lowest, index + size) : Math.min(index, size + lowest);
    }
}
