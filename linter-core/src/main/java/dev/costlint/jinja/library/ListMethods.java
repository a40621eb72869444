package dev.costlint.jinja.library;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The methods of {@code list} and {@code tuple}. */
public final class ListMethods {
    private record Keyed(Object key, Object item) {}

    private ListMethods() {}

    static @Nullable Callable find(List<Object> self, String name) {
        return switch (name) {
            case "append" ->
                call -> insert(self, self.size(), List.of(call.accept("object").require(0, "object")));
            case "extend" ->
                call -> insert(
                        self, self.size(), Values.items(call.accept("iterable").require(0, "iterable")));
            case "insert" ->
                call -> {
                    Object index = call.require(0, "index");
                    int at = index instanceof Unknown ? self.size() : Slicing.bound(index, self.size(), 1, 0);
                    return insert(self, at, List.of(call.require(1, "object")));
                };
            case "pop" ->
                Unknowns.passing(call -> remove(
                        self,
                        Access.position(call.get(0, "index", -1L), self.size()),
                        "the index to pop is out of range"));
            case "remove" ->
                call -> {
                    int at = indexOf(self, call.require(0, "value"), 0);
                    if (at >= 0 || (call.unknown() == null && Unknown.among(self) == null)) {
                        remove(self, at, "the value to remove is not in the list");
                    }
                    return None.VALUE;
                };
            case "clear" -> call -> replace(self, List.of());
            case "copy" -> call -> new ArrayList<>(Values.items(self));
            case "reverse" -> call -> replace(self, reversed(self));
            case "sort" ->
                call -> {
                    Object key = call.given(1, "key");
                    return replace(
                            self,
                            sorted(
                                    self,
                                    item -> key == null
                                            ? item
                                            : call.render().call(key, call.place(), List.of(item), Map.of()),
                                    Values.truth(call.get(1, "reverse", false))));
                };
            default -> findReading(self, name);
        };
    }

    static @Nullable Callable findReading(Object self, String name) {
        return Unknowns.passing(
                switch (name) {
                    case "index" ->
                        call -> {
                            int size = Values.length(self);
                            int at = indexOf(
                                    self, call.require(0, "value"), Slicing.bound(call.get(1, "start"), size, 1, 0));
                            if (at < 0 || at >= Slicing.bound(call.get(2, "stop"), size, 1, size)) {
                                throw Failure.error("the value is not in the list");
                            }
                            return (long) at;
                        };
                    case "count" ->
                        call -> Values.items(self).stream()
                                .filter(item -> Values.equal(item, call.require(0, "value")))
                                .count();
                    default -> null;
                });
    }

    static int indexOf(Object sequence, Object value, int from) {
        List<Object> items = sequence instanceof List ? Values.asList(sequence) : Values.items(sequence);
        int at = from;
        while (at < items.size() && !Values.equal(items.get(at), value)) {
            at++;
        }
        // A comparison is far cheaper than a tag, and testing a list for each item of another is common.
        Ledger.spend((at - from) / 8);
        return at < items.size() ? at : -1;
    }

    private static Object insert(List<Object> self, int at, List<Object> items) {
        Ledger.checkItems((long) self.size() + items.size());
        Ledger.spend((self.size() - at) / Limits.CHARACTERS_PER_STEP);
        self.addAll(at, items);
        return None.VALUE;
    }

    private static Object remove(List<Object> self, int at, String fault) {
        if (at < 0) {
            throw Failure.error(fault);
        }
        Ledger.spend((self.size() - at) / Limits.CHARACTERS_PER_STEP);
        return self.remove(at);
    }

    private static Object replace(List<Object> self, List<Object> items) {
        self.clear();
        self.addAll(items);
        return None.VALUE;
    }

    public static List<Object> sorted(Object values, UnaryOperator<Object> key, boolean reverse) {
        List<Keyed> keyed = new ArrayList<>();
        for (Object item : List.copyOf(Values.items(values))) {
            keyed.add(new Keyed(key.apply(item), item));
        }
        Ledger.spend((long) keyed.size() * (Integer.SIZE - Integer.numberOfLeadingZeros(keyed.size())) / 4);
        keyed.sort((one, other) ->
                reverse ? Values.compare(other.key(), one.key()) : Values.compare(one.key(), other.key()));
        List<Object> sorted = new ArrayList<>(keyed.size());
        for (Keyed entry : keyed) {
            sorted.add(entry.item());
        }
        return sorted;
    }

    public static List<Object> reversed(Object values) {
        List<Object> reversed = new ArrayList<>(Values.items(values));
        Collections.reverse(reversed);
        return reversed;
    }
}
