package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The methods of {@code str}. */
public final class StringMethods {
    private StringMethods() {}

    static @Nullable Callable find(Object self, String name) {
        return switch (name) {
            case "format" -> call -> BraceFormat.apply(self.toString(), call);
            case "format_map" ->
                call -> BraceFormat.apply(self.toString(), call.with(List.of(), keywords(call.require(0, "mapping"))));
            case "join" -> call -> join(self, call);
            case "replace" -> call -> replace(self, call);
            default -> Unknowns.passing(findStrict(self, name));
        };
    }

    private static @Nullable Callable findStrict(Object self, String name) {
        return switch (name) {
            case "lower", "casefold" -> call -> Strings.lower(self);
            case "upper" -> call -> Strings.upper(self);
            case "capitalize" -> call -> Strings.capitalize(self);
            case "title" -> call -> Strings.recased(self, previous -> !isCased(previous));
            case "swapcase" -> call -> swapCase(Strings.read(self));
            case "strip", "lstrip", "rstrip" ->
                call -> Strings.strip(self, call.given(0, "chars"), !name.equals("rstrip"), !name.equals("lstrip"));
            case "split", "rsplit" -> call -> split(self, call, name.equals("rsplit"));
            case "splitlines" ->
                call -> Strings.cut(
                        self, Splitting.lines(Strings.read(self), Values.truth(call.get(0, "keepends", false))));
            case "partition", "rpartition" -> call -> partition(self, call, name.equals("rpartition"));
            case "startswith", "endswith" ->
                call -> hasAffix(Window.of(self, call), call.require(0, "affix"), name.equals("startswith"));
            case "removeprefix", "removesuffix" ->
                call -> removeAffix(self, Strings.required(call.require(0, "affix")), name.equals("removeprefix"));
            case "find", "rfind", "index", "rindex" ->
                call -> search(Window.of(self, call), Strings.required(call.require(0, "sub")), name);
            case "count" -> call -> count(Window.of(self, call), Strings.required(call.require(0, "sub")));
            case "ljust", "rjust", "center" -> call -> justify(self.toString(), call, name);
            case "zfill" -> call -> zeroFill(self.toString(), Values.toInt(call.require(0, "width")));
            case "isdigit", "isdecimal", "isnumeric" -> call -> all(self, Character::isDigit);
            case "isalpha" -> call -> all(self, Character::isLetter);
            case "isalnum" -> call -> all(self, Character::isLetterOrDigit);
            case "isspace" -> call -> all(self, Text::isSpace);
            case "isascii" -> call -> !Values.truth(self) || all(self, point -> point < 0x80);
            case "isidentifier" ->
                call -> all(self, point -> point == '_' || Character.isLetterOrDigit(point))
                        && !Character.isDigit(self.toString().charAt(0));
            case "islower", "isupper" -> call -> isInCase(self, name.equals("isupper"));
            case "istitle" ->
                call -> Strings.read(self).codePoints().anyMatch(StringMethods::isCased)
                        && Values.equal(self, Strings.recased(self, previous -> !isCased(previous)));
            case "encode", "expandtabs", "isprintable", "maketrans", "translate" ->
                call -> {
                    throw Failure.unsupported("the string method '" + name + "' is not supported");
                };
            default -> null;
        };
    }

    /** The part of a string that the optional second and third arguments select, or null if it starts past its end. */
    private record Window(@Nullable String text, int start) {
        static Window of(Object self, Call call) {
            if (call.positional().size() < 2) {
                return new Window(self.toString(), 0);
            }
            int size = Values.length(self);
            Object written = call.given(1, "start");
            int start = Slicing.bound(written, size, 1, 0);
            int end = Slicing.bound(call.given(2, "end"), size, 1, size);
            if (start > end || (written != null && Values.toInt(written) > size)) {
                return new Window(null, start);
            }
            String string = self.toString();
            return new Window(
                    string.substring(string.offsetByCodePoints(0, start), string.offsetByCodePoints(0, end)), start);
        }
    }

    private static Map<String, Object> keywords(Object mapping) {
        Map<String, Object> keywords = new HashMap<>();
        for (Dict.Entry entry : Access.mapping(mapping).entries()) {
            keywords.put(Values.str(entry.key()), entry.value());
        }
        return keywords;
    }

    private static Object join(Object separator, Call call) {
        List<Object> items = Values.items(call.require(0, "iterable"));
        for (Object item : items) {
            if (!Values.isString(item) && !(item instanceof Unknown)) {
                throw Failure.error("join expects strings, not '" + Values.typeName(item) + "'");
            }
        }
        return Strings.join(call, separator, items);
    }

    private static Object replace(Object self, Call call) {
        Object replacement = call.require(1, "new");
        return Strings.replace(
                call,
                self,
                Strings.required(call.require(0, "old")),
                replacement instanceof Text ? replacement : Strings.required(replacement),
                Values.toInt(call.get(2, "count", -1L)));
    }

    private static List<Object> split(Object self, Call call, boolean fromEnd) {
        Object written = call.given(0, "sep");
        return split(
                self,
                written == null ? null : Strings.required(written),
                Values.toInt(call.get(1, "maxsplit", -1L)),
                fromEnd);
    }

    private static List<Object> split(Object self, @Nullable String separator, int cuts, boolean fromEnd) {
        if (separator != null && separator.isEmpty()) {
            throw Failure.error("the separator is empty");
        }
        String text = fromEnd ? Strings.reversed(self.toString()) : Strings.read(self);
        int[] bounds = separator == null
                ? Splitting.words(text, cuts)
                : Splitting.at(text, fromEnd ? Strings.reversed(separator) : separator, cuts);
        return Strings.cut(self, fromEnd ? Splitting.mirrored(bounds, text.length()) : bounds);
    }

    private static Tuple partition(Object self, Call call, boolean fromEnd) {
        String separator = Strings.required(call.require(0, "sep"));
        List<Object> parts = split(self, separator, 1, fromEnd);
        if (parts.size() == 2) {
            return Tuple.of(parts.get(0), separator, parts.get(1));
        }
        return fromEnd ? Tuple.of("", "", self) : Tuple.of(self, "", "");
    }

    private static boolean hasAffix(Window window, Object affixes, boolean atStart) {
        String text = window.text();
        for (Object affix : affixes instanceof Tuple ? Values.items(affixes) : List.of(affixes)) {
            String wanted = Strings.read(Strings.required(affix));
            if (text != null && (atStart ? text.startsWith(wanted) : text.endsWith(wanted))) {
                return true;
            }
        }
        return false;
    }

    private static Object removeAffix(Object self, String affix, boolean atStart) {
        String text = Strings.read(self);
        if (!hasAffix(new Window(text, 0), affix, atStart)) {
            return self;
        }
        return Strings.cut(self, atStart ? affix.length() : 0, text.length() - (atStart ? 0 : affix.length()))
                .get(0);
    }

    private static long search(Window window, String needle, String method) {
        String text = window.text();
        if (text != null) {
            boolean fromEnd = method.startsWith("r");
            int found = fromEnd
                    ? Strings.indexOf(Strings.reversed(text), Strings.reversed(needle), 0)
                    : Strings.indexOf(text, needle, 0);
            if (found >= 0) {
                return (long) window.start()
                        + text.codePointCount(0, fromEnd ? text.length() - found - needle.length() : found);
            }
        }
        if (method.endsWith("index")) {
            throw Failure.error("the substring is not found");
        }
        return -1;
    }

    private static long count(Window window, String needle) {
        int found = window.text() == null ? 0 : Splitting.at(window.text(), needle, -1).length / 2 - 1;
        Ledger.spend(found);
        return found;
    }

    private static String justify(String text, Call call, String method) {
        int width = Values.toInt(call.require(0, "width"));
        String fill = Strings.required(call.get(1, "fillchar", " "));
        if (Values.length(fill) != 1) {
            throw Failure.error("the fill must be one character");
        }
        return method.equals("center")
                ? Strings.center(text, width, fill)
                : Strings.pad(text, width, fill, method.equals("ljust") ? '<' : '>');
    }

    private static String zeroFill(String text, int width) {
        int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.substring(0, sign) + Strings.pad(text.substring(sign), Math.max(0, width) - sign, "0", '>');
    }

    private static String swapCase(String text) {
        StringBuilder swapped = new StringBuilder(text.length());
        text.codePoints()
                .forEach(point -> swapped.appendCodePoint(
                        Character.isUpperCase(point) ? Character.toLowerCase(point) : Character.toUpperCase(point)));
        return swapped.toString();
    }

    private static boolean all(Object self, IntPredicate test) {
        return Values.truth(self) && Strings.read(self).codePoints().allMatch(test);
    }

    public static boolean isInCase(Object self, boolean upper) {
        return Strings.read(self).codePoints().anyMatch(StringMethods::isCased)
                && all(self, point -> !isCased(point) || Character.isUpperCase(point) == upper);
    }

    private static boolean isCased(int point) {
        return point >= 0 && (Character.isUpperCase(point) || Character.isLowerCase(point));
    }
}
