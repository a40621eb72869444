package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of {@code set}. */
final class SetMethods {
    private SetMethods() {}

    static @Nullable Callable find(ValueSet self, String name) {
        return switch (name) {
            case "add" ->
                call -> {
                    self.add(call.require(0, "element"));
                    return None.VALUE;
                };
            case "discard", "remove" ->
                call -> {
                    if (!self.remove(call.require(0, "element")) && name.equals("remove") && call.unknown() == null) {
                        throw Failure.error("the element to remove is not in the set");
                    }
                    return None.VALUE;
                };
            case "pop" -> call -> pop(self);
            case "clear" -> call -> become(self, new ValueSet());
            case "copy", "union" -> call -> union(self, call.positional());
            case "update" ->
                call -> {
                    call.positional().forEach(other -> Values.items(other).forEach(self::add));
                    return None.VALUE;
                };
            default -> Unknowns.passing(findStrict(self, name));
        };
    }

    private static @Nullable Callable findStrict(ValueSet self, String name) {
        return switch (name) {
            case "intersection", "difference" -> call -> filtered(self, call.positional(), name.equals("intersection"));
            case "intersection_update", "difference_update" ->
                call -> become(self, filtered(self, call.positional(), name.equals("intersection_update")));
            case "symmetric_difference" -> call -> symmetricDifference(self, other(call));
            case "symmetric_difference_update" -> call -> become(self, symmetricDifference(self, other(call)));
            case "issubset" -> call -> other(call).containsAll(self);
            case "issuperset" -> call -> self.containsAll(other(call));
            case "isdisjoint" ->
                call -> filtered(self, List.of(other(call)), true).size() == 0;
            default -> null;
        };
    }

    static boolean isSetLike(Object value) {
        return value instanceof ValueSet || (value instanceof DictView view && view.isSetLike());
    }

    /** Returns the members that are in all the others, or else those that are in none. */
    static ValueSet filtered(ValueSet self, List<Object> others, boolean inAll) {
        List<Object> kept = self.items();
        for (Object other : others) {
            ValueSet members = ValueSet.of(Values.items(other));
            Ledger.spend(kept.size());
            kept.removeIf(item -> members.contains(item) != inAll);
        }
        return ValueSet.of(kept);
    }

    private static ValueSet other(Call call) {
        return ValueSet.of(Values.items(call.require(0, "other")));
    }

    private static ValueSet union(ValueSet self, List<Object> others) {
        ValueSet union = ValueSet.of(self.items());
        others.forEach(other -> Values.items(other).forEach(union::add));
        return union;
    }

    private static ValueSet symmetricDifference(ValueSet self, ValueSet other) {
        return union(filtered(self, List.of(other), false), List.of(filtered(other, List.of(self), false)));
    }

    private static Object pop(ValueSet self) {
        if (self.size() == 0) {
            throw Failure.error("the set is empty");
        }
        Object first = self.items().get(0);
        self.remove(first);
        return first;
    }

    private static Object become(ValueSet self, ValueSet other) {
        self.clear();
        other.items().forEach(self::add);
        return None.VALUE;
    }
}
