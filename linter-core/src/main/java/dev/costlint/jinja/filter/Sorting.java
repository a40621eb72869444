package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.DictMethods;
import dev.costlint.jinja.library.ListMethods;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters that order or group items. Unless asked, they ignore letter case. */
final class Sorting {

    private Sorting() {}

    static Object sort(Call call) {
        call.accept("value", "reverse", "case_sensitive", "attribute");
        Object attribute = call.given(3, "attribute");
        List<Selector> selectors = new ArrayList<>();
        if (attribute != null && Values.isString(attribute)) {
            Selector.split(attribute, ",").forEach(part -> selectors.add(selector(call, part, 2)));
        } else {
            selectors.add(selector(call, attribute, 2));
        }
        return ListMethods.sorted(
                Filters.subject(call),
                item -> {
                    List<Object> keys = new ArrayList<>(selectors.size());
                    selectors.forEach(selector -> keys.add(selector.apply(item)));
                    return keys;
                },
                Values.truth(call.get(1, "reverse", false)));
    }

    static Object dictSort(Call call) {
        int position = List.of("key", "value").indexOf(Values.str(call.get(2, "by", "key")));
        if (position < 0) {
            throw Failure.error("dictsort sorts by 'key' or by 'value'");
        }
        return ListMethods.sorted(
                DictMethods.pairs(Access.mapping(Filters.subject(call))),
                selector(call, (long) position, 1),
                Values.truth(call.get(3, "reverse", false)));
    }

    static Object unique(Call call) {
        Selector key = selector(call, call.given(2, "attribute"), 1);
        ValueSet seen = new ValueSet();
        List<Object> firsts = new ArrayList<>();
        for (Object item : Values.items(Filters.subject(call))) {
            seen.add(key.apply(item));
            if (seen.size() > firsts.size()) {
                firsts.add(item);
            }
        }
        return new Generator(firsts);
    }

    /** Returns the first greatest item for a sign of 1, and the first least for -1. */
    static Object extreme(Call call, int sign) {
        Selector key = selector(call, call.given(2, "attribute"), 1);
        Object best = null;
        for (Object item : Values.items(Filters.subject(call))) {
            Object candidate = key.apply(item);
            if (candidate instanceof Unknown) {
                return candidate;
            } else if (best == null || Integer.signum(Values.compare(candidate, key.apply(best))) == sign) {
                best = item;
            }
        }
        return best == null ? new Undefined("the sequence is empty") : best;
    }

    static Object groupBy(Call call) {
        Object attribute = call.require(1, "attribute");
        Object fallback = call.given(2, "default");
        Selector key = new Selector(call, attribute, fallback, !Values.truth(call.get(3, "case_sensitive", false)));
        Selector shown = new Selector(call, attribute, fallback, false);
        List<Object> groups = new ArrayList<>();
        List<Object> members = new ArrayList<>();
        for (Object item : ListMethods.sorted(Filters.subject(call), key, false)) {
            if (members.isEmpty() || !Values.equal(key.apply(members.get(0)), key.apply(item))) {
                members = new ArrayList<>();
                groups.add(new Tuple(List.of(shown.apply(item), members), List.of("grouper", "list")));
            }
            members.add(item);
        }
        return groups;
    }

    private static Selector selector(Call call, @Nullable Object attribute, int casePosition) {
        return new Selector(call, attribute, null, !Values.truth(call.get(casePosition, "case_sensitive", false)));
    }
}
