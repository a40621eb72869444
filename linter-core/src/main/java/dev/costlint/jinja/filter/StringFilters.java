package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.Concatenation;
import dev.costlint.jinja.library.ListMethods;
import dev.costlint.jinja.library.PercentFormat;
import dev.costlint.jinja.library.Splitting;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The filters that work on a value's text. */
final class StringFilters {
    private StringFilters() {}

    static @Nullable Callable find(String name) {
        return switch (name) {
            case "string", "safe" -> StringFilters::string;
            case "lower" -> call -> Strings.lower(string(call));
            case "upper" -> call -> Strings.upper(string(call));
            case "capitalize" -> call -> Strings.capitalize(string(call));
            case "title" ->
                call -> Strings.recased(
                        string(call),
                        previous -> previous < 0 || Text.isSpace(previous) || "-({[<".indexOf(previous) >= 0);
            case "trim" -> call -> Strings.strip(string(call), call.given(1, "chars"), true, true);
            case "replace" -> StringFilters::replace;
            case "indent" -> StringFilters::indent;
            case "format" -> StringFilters::format;
            case "center" ->
                call -> Strings.center(string(call).toString(), Values.toInt(call.get(1, "width", 80L)), " ");
            case "truncate" -> StringFilters::truncate;
            case "wordcount" -> call -> wordCount(Strings.read(string(call)));
            case "pprint" -> StringFilters::prettyPrint;
            case "wordwrap" -> WordWrap::apply;
            default -> null;
        };
    }

    private static Object string(Call call) {
        return Strings.of(Filters.subject(call));
    }

    private static Object replace(Call call) {
        Object count = call.given(3, "count");
        return Strings.replace(
                call,
                string(call),
                Values.str(call.require(1, "old")),
                Strings.of(call.require(2, "new")),
                count == null ? -1 : Values.toInt(count));
    }

    private static Object indent(Call call) {
        Object subject = Filters.subject(call.accept("value", "width", "first", "blank"));
        Object width = call.get(1, "width", 4L);
        String margin = Values.isString(width) ? width.toString() : Strings.repeat(" ", Values.toInt(width));
        boolean first = Values.truth(call.get(2, "first", false));
        boolean blank = Values.truth(call.get(3, "blank", false));
        List<Object> lines =
                Strings.cut(subject, Splitting.lines(Strings.read(Strings.required(subject)) + "\n", false));
        Concatenation indented = new Concatenation(call);
        indented.add(first ? margin : "");
        for (int i = 0; i < lines.size(); i++) {
            if (i > 0) {
                indented.add(blank || Values.truth(lines.get(i)) ? "\n" + margin : "\n");
            }
            indented.add(lines.get(i));
        }
        return indented.build();
    }

    private static Object format(Call call) {
        String pattern = string(call).toString();
        List<Object> positional = call.positional()
                .subList(
                        Math.min(1, call.positional().size()), call.positional().size());
        if (!positional.isEmpty() && !call.keywords().isEmpty()) {
            throw Failure.error("format takes positional or keyword arguments, but not both");
        }
        Object values = call.keywords().isEmpty() ? new Tuple(positional) : Dict.of(call.keywords());
        return PercentFormat.apply(pattern, values, new Concatenation(call));
    }

    private static Object truncate(Call call) {
        Object subject = Filters.subject(call);
        long length = Values.toInt(call.get(1, "length", 255L));
        String end = Strings.required(call.get(3, "end", "..."));
        int leeway = Values.toInt(Objects.requireNonNullElse(call.given(4, "leeway"), 5L));
        if (length < Values.length(end) || leeway < 0) {
            throw Failure.error("truncate needs room for its ending, and a leeway that is not negative");
        }
        if (Values.length(subject) <= length + leeway) {
            return subject;
        }
        String text = Strings.required(subject);
        String kept = text.substring(0, text.offsetByCodePoints(0, (int) length - Values.length(end)));
        int lastSpace = Values.truth(call.get(2, "killwords", false)) ? -1 : kept.lastIndexOf(' ');
        return (lastSpace < 0 ? kept : kept.substring(0, lastSpace)) + end;
    }

    private static long wordCount(String text) {
        long words = 0;
        boolean inWord = false;
        for (int at = 0; at < text.length(); at++) {
            boolean wordPart = text.charAt(at) == '_' || Character.isLetterOrDigit(text.charAt(at));
            words += wordPart && !inWord ? 1 : 0;
            inWord = wordPart;
        }
        return words;
    }

    /** Templates use it for log messages, so a long value stays on one line where Python would break it. */
    private static Object prettyPrint(Call call) {
        return Values.repr(withSortedKeys(Filters.subject(call), 0));
    }

    private static Object withSortedKeys(Object value, int depth) {
        Ledger.checkNesting(depth);
        if (value instanceof Dict dict) {
            Dict sorted = new Dict();
            for (Object key : ListMethods.sorted(
                    dict.keys(),
                    item -> Values.isNumber(item) ? Tuple.of(0L, item) : Tuple.of(1L, Values.str(item)),
                    false)) {
                sorted.put(key, withSortedKeys(Access.item(dict, key), depth + 1));
            }
            return sorted;
        }
        return value instanceof List
                ? Values.items(value).stream()
                        .map(item -> withSortedKeys(item, depth + 1))
                        .toList()
                : value;
    }
}
