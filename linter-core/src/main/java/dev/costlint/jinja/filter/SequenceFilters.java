package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.DictMethods;
import dev.costlint.jinja.library.ListMethods;
import dev.costlint.jinja.library.Operators;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters that work on a value's items. */
final class SequenceFilters {
    private SequenceFilters() {}

    static @Nullable Callable find(String name) {
        return switch (name) {
            case "length", "count" -> call -> (long) Values.length(Filters.subject(call));
            case "list" -> call -> new ArrayList<>(items(call));
            case "join" -> call -> Strings.join(call, Strings.of(call.get(1, "d", "")), selected(call, 2));
            // Any item is a possible result of "random", and the first keeps the output the same from run to run.
            case "first", "random" -> call -> end(call, 0);
            case "last" -> call -> end(call, -1);
            case "reverse" ->
                call -> Values.isString(Filters.subject(call))
                        ? Strings.reversed(Filters.subject(call).toString())
                        : new Generator(ListMethods.reversed(Filters.subject(call)));
            case "items" ->
                call -> new Generator(
                        Filters.subject(call) instanceof Undefined
                                ? List.of()
                                : DictMethods.pairs(Access.mapping(Filters.subject(call))));
            case "map" -> SequenceFilters::map;
            case "select", "reject", "selectattr", "rejectattr" ->
                call -> select(call, name.startsWith("select"), name.endsWith("attr"));
            case "sum" -> SequenceFilters::sum;
            case "batch" -> SequenceFilters::batch;
            case "slice" -> SequenceFilters::slice;
            case "sort" -> Sorting::sort;
            case "dictsort" -> Sorting::dictSort;
            case "unique" -> Sorting::unique;
            case "groupby" -> Sorting::groupBy;
            case "max", "min" -> call -> Sorting.extreme(call, name.equals("max") ? 1 : -1);
            default -> null;
        };
    }

    private static List<Object> items(Call call) {
        return Values.items(Filters.subject(call));
    }

    /** Filters that yield their items take any false value, None included, for an empty sequence. */
    private static List<Object> itemsIfTrue(Call call) {
        return Values.truth(Filters.subject(call)) ? List.copyOf(items(call)) : List.of();
    }

    private static List<Object> selected(Call call, int attributePosition) {
        Object attribute = call.given(attributePosition, "attribute");
        if (attribute == null) {
            return items(call);
        }
        List<Object> selected = new ArrayList<>(items(call));
        selected.replaceAll(new Selector(call, attribute, null, false));
        return selected;
    }

    private static Object end(Call call, long index) {
        Object subject = Filters.subject(call);
        Object item = Access.element(subject instanceof List ? Values.asList(subject) : items(call), index);
        return item == null ? new Undefined("the sequence is empty") : item;
    }

    private static Object map(Call call) {
        List<Object> mapped = new ArrayList<>(itemsIfTrue(call));
        if (call.positional().size() == 1 && call.keywords().containsKey("attribute")) {
            mapped.replaceAll(new Selector(call, call.given(1, "attribute"), call.given(2, "default"), false));
        } else {
            mapped.replaceAll(item -> Filters.apply(Values.str(call.require(1, "filter")), forItem(call, item, 2)));
        }
        return new Generator(mapped);
    }

    /** Returns a call on one item, with the arguments from a position on. */
    private static Call forItem(Call call, Object item, int from) {
        List<Object> arguments = new ArrayList<>();
        arguments.add(item);
        arguments.addAll(call.positional()
                .subList(
                        Math.min(from, call.positional().size()),
                        call.positional().size()));
        Ledger.spend(arguments.size());
        return call.with(arguments, call.keywords());
    }

    private static Object select(Call call, boolean wanted, boolean byAttribute) {
        Selector selector = new Selector(call, byAttribute ? call.require(1, "attribute") : null, null, false);
        int testPosition = byAttribute ? 2 : 1;
        List<Object> kept = new ArrayList<>();
        for (Object item : itemsIfTrue(call)) {
            Object verdict = selector.apply(item);
            if (testPosition < call.positional().size()) {
                verdict = Tests.apply(
                        Values.str(call.positional().get(testPosition)), forItem(call, verdict, testPosition + 1));
            }
            if (verdict instanceof Unknown unknown) {
                return unknown.withTruth(true);
            } else if (Values.truth(verdict) == wanted) {
                kept.add(item);
            }
        }
        return new Generator(kept);
    }

    private static Object sum(Call call) {
        Object sum = call.get(2, "start", 0L);
        for (Object item : selected(call, 1)) {
            sum = Operators.binary("+", sum, item, call.place(), call.render().frame());
        }
        return sum;
    }

    private static Object batch(Call call) {
        int size = Values.toInt(call.require(1, "linecount"));
        Object fill = call.given(2, "fill_with");
        List<Object> batches = new ArrayList<>();
        List<Object> batch = new ArrayList<>();
        for (Object item : items(call)) {
            if (batch.size() == size) {
                batches.add(batch);
                batch = new ArrayList<>();
            }
            batch.add(item);
        }
        if (!batch.isEmpty()) {
            if (fill != null && batch.size() < size) {
                Ledger.spendItems(size);
                batch.addAll(Collections.nCopies(size - batch.size(), fill));
            }
            batches.add(batch);
        }
        return new Generator(batches);
    }

    private static Object slice(Call call) {
        List<Object> items = items(call);
        int count = Values.toInt(call.require(1, "slices"));
        if (count == 0) {
            throw Failure.error("division by zero");
        }
        Ledger.spendItems(Math.max(0, count));
        Object fill = call.given(2, "fill_with");
        List<Object> slices = new ArrayList<>();
        for (int i = 0, start = 0; i < count; i++) {
            boolean longer = i < items.size() % count;
            List<Object> slice = new ArrayList<>(items.subList(start, start + items.size() / count + (longer ? 1 : 0)));
            start += slice.size();
            if (fill != null && !longer) {
                slice.add(fill);
            }
            slices.add(slice);
        }
        return new Generator(slices);
    }
}
