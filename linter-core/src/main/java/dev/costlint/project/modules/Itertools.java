package dev.costlint.project.modules;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The functions of {@code itertools} that dbt offers. They give lists, and an endless one stops at a limit. */
final class Itertools {
    /** An iterator with no end, cut at the length of the longest range. */
    private record Endless(IntFunction<Object> element) implements HostObject {
        @Override
        public String typeName() {
            return "iterator";
        }

        @Override
        public List<Object> items() {
            return new AbstractList<>() {
                @Override
                public Object get(int index) {
                    return element.apply(index);
                }

                @Override
                public int size() {
                    return Limits.RANGE;
                }
            };
        }
    }

    /** Whether an index may follow the indexes chosen so far. */
    private interface Rule extends BiPredicate<List<Integer>, Integer> {}

    private Itertools() {}

    static @Nullable Object moduleMember(String name) {
        return switch (name) {
            case "count" -> Functions.of(Itertools::count);
            case "cycle" -> Functions.of(Itertools::cycle);
            case "repeat" -> Functions.of(Itertools::repeat);
            case "accumulate" -> Functions.of(Itertools::accumulate);
            case "chain" -> Functions.of(Itertools::chain);
            case "compress" -> Functions.of(Itertools::compress);
            case "islice" -> Functions.of(Itertools::islice);
            case "starmap" -> Functions.of(Itertools::starmap);
            case "tee" -> Functions.of(Itertools::tee);
            case "zip_longest" -> Functions.of(Itertools::zipLongest);
            case "product" -> Functions.of(Itertools::product);
            case "permutations" -> choosing((chosen, next) -> !chosen.contains(next));
            case "combinations" -> choosing((chosen, next) -> next > chosen.get(chosen.size() - 1));
            case "combinations_with_replacement" -> choosing((chosen, next) -> next >= chosen.get(chosen.size() - 1));
            default -> null;
        };
    }

    private static List<Object> input(Call call) {
        return List.copyOf(Values.items(call.require(0, "iterable")));
    }

    private static List<Object> listOf(int size, IntFunction<Object> element) {
        Ledger.spendItems(Math.max(size, 0));
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            items.add(element.apply(index));
        }
        return items;
    }

    private static Object count(Call call) {
        Object start = call.get(0, "start", 0L);
        Object step = call.get(1, "step", 1L);
        BigDecimal first = Functions.number(start);
        BigDecimal stride = Functions.number(step);
        return new Endless(index -> {
            BigDecimal value = first.add(stride.multiply(BigDecimal.valueOf(index)));
            boolean isWhole = Values.isInteger(start) && (index == 0 || Values.isInteger(step));
            return isWhole ? Values.integer(value.toBigInteger()) : value.doubleValue();
        });
    }

    private static Object cycle(Call call) {
        List<Object> items = input(call);
        return items.isEmpty() ? new ArrayList<>() : new Endless(index -> items.get(index % items.size()));
    }

    private static Object repeat(Call call) {
        Object value = call.require(0, "object");
        Object times = call.given(1, "times");
        return times == null ? new Endless(index -> value) : listOf(Values.toInt(times), index -> value);
    }

    private static Object accumulate(Call call) {
        Object function = call.given(1, "func");
        Object total = call.given(2, "initial");
        List<Object> totals = new ArrayList<>(total == null ? List.of() : List.of(total));
        for (Object item : input(call)) {
            if (total == null) {
                total = item;
            } else {
                total = function == null ? add(call, total, item) : apply(call, function, List.of(total, item));
            }
            totals.add(total);
        }
        return totals;
    }

    private static Object add(Call call, Object left, Object right) {
        if (Values.isString(left)) {
            Ledger.spendCharacters((long) Values.length(left) + Values.length(right));
            return left + Functions.string(right);
        }
        Callable sum = Objects.requireNonNull(call.render().filter("sum"));
        return sum.call(call.with(List.of(Tuple.of(right)), Map.of("start", left)));
    }

    private static Object apply(Call call, Object function, List<Object> arguments) {
        return call.render().call(function, call.place(), arguments, Map.of());
    }

    private static Object chain(Call call) {
        List<Object> all = new ArrayList<>();
        for (Object iterable : call.positional()) {
            all.addAll(Values.items(iterable));
            Ledger.checkItems(all.size());
        }
        return all;
    }

    private static Object compress(Call call) {
        List<Object> data = Values.items(call.require(0, "data"));
        List<Object> selectors = Values.items(call.require(1, "selectors"));
        List<Object> kept = new ArrayList<>();
        for (int index = 0; index < Math.min(data.size(), selectors.size()); index++) {
            if (Values.truth(selectors.get(index))) {
                kept.add(data.get(index));
            }
        }
        return kept;
    }

    private static Object islice(Call call) {
        List<Object> items = Values.items(call.require(0, "iterable"));
        boolean hasStart = call.positional().size() > 2;
        int start = hasStart ? Functions.integer(call, 1, "start", 0) : 0;
        int stop = Functions.integer(call, hasStart ? 2 : 1, "stop", items.size());
        int step = Functions.integer(call, 3, "step", 1);
        if (start < 0 || stop < 0 || step < 1) {
            throw Failure.error("islice takes no negative index, and a step of 1 or more");
        }
        int size = Math.floorDiv(Math.min(stop, items.size()) - start - 1, step) + 1;
        return listOf(size, index -> items.get(start + index * step));
    }

    private static Object starmap(Call call) {
        Object function = call.require(0, "function");
        List<Object> rows = List.copyOf(Values.items(call.require(1, "iterable")));
        return listOf(rows.size(), index -> apply(call, function, Values.items(rows.get(index))));
    }

    private static Object tee(Call call) {
        List<Object> items = input(call);
        return new Tuple(listOf(Functions.integer(call, 1, "n", 2), copy -> listOf(items.size(), items::get)));
    }

    private static Object zipLongest(Call call) {
        Object filler = call.keywords().getOrDefault("fillvalue", None.VALUE);
        List<List<Object>> columns =
                call.positional().stream().map(Values::items).toList();
        return listOf(
                columns.stream().mapToInt(List::size).max().orElse(0),
                row -> new Tuple(listOf(
                        columns.size(),
                        column -> row < columns.get(column).size()
                                ? columns.get(column).get(row)
                                : filler)));
    }

    private static Object product(Call call) {
        List<List<Object>> once = call.positional().stream().map(Values::items).toList();
        int width = Math.multiplyExact(once.size(), Values.toInt(call.keywords().getOrDefault("repeat", 1L)));
        return selections(width, place -> once.get(place % once.size()), (chosen, next) -> true);
    }

    private static Callable choosing(Rule rule) {
        return Functions.of(call -> {
            List<Object> pool = input(call);
            return selections(Functions.integer(call, 1, "r", pool.size()), place -> pool, rule);
        });
    }

    /** Returns, in order, each tuple that takes one item from the pool of each place and keeps to the rule. */
    private static List<Object> selections(int width, IntFunction<List<Object>> pools, Rule rule) {
        if (width < 0) {
            throw Failure.error("the length of a selection cannot be negative");
        }
        List<List<Integer>> prefixes = List.of(List.of());
        for (int place = 0; place < width && !prefixes.isEmpty(); place++) {
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> prefix : prefixes) {
                for (int next = 0; next < pools.apply(place).size(); next++) {
                    Ledger.spend(place + 1L);
                    if (place == 0 || rule.test(prefix, next)) {
                        List<Integer> extended = new ArrayList<>(prefix);
                        extended.add(next);
                        longer.add(extended);
                        Ledger.checkItems(longer.size());
                    }
                }
            }
            prefixes = longer;
        }
        List<Object> tuples = new ArrayList<>();
        for (List<Integer> chosen : prefixes) {
            tuples.add(new Tuple(listOf(width, place -> pools.apply(place).get(chosen.get(place)))));
        }
        return tuples;
    }
}
