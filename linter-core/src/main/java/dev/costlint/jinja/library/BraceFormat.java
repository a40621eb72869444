package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's {@code str.format}. */
final class BraceFormat {
    private final Call call;
    private int automatic;
    private boolean numbered;

    private BraceFormat(Call call) {
        this.call = call;
    }

    static Text apply(String pattern, Call call) {
        return new BraceFormat(call).expand(Strings.read(pattern), false);
    }

    private Text expand(String pattern, boolean inSpec) {
        Concatenation out = new Concatenation(call);
        int start = 0;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (c != '{' && c != '}') {
                continue;
            }
            Ledger.spend(1);
            out.add(pattern.substring(start, at));
            if (at + 1 < pattern.length() && pattern.charAt(at + 1) == c) {
                start = ++at;
            } else {
                int close = closing(pattern, at, inSpec ? 1 : 2);
                out.add(field(pattern.substring(at + 1, close)));
                at = close;
                start = close + 1;
            }
        }
        out.add(pattern.substring(start));
        return out.build();
    }

    private static int closing(String pattern, int open, int deepest) {
        int depth = 0;
        for (int at = open; at < pattern.length() && depth >= 0 && depth <= deepest; at++) {
            depth += pattern.charAt(at) == '{' ? 1 : pattern.charAt(at) == '}' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        throw Failure.error("the braces of the format string do not match");
    }

    private Object field(String field) {
        int nameEnd = find(field, ".[!:", 0);
        Object value = argument(field.substring(0, nameEnd));
        int at = nameEnd;
        while (field.startsWith(".", at) || field.startsWith("[", at)) {
            boolean item = field.charAt(at) == '[';
            int end = find(field, item ? "]" : ".[!:", at + 1);
            String key = field.substring(at + 1, end);
            value = item ? Access.item(value, isIndex(key) ? Long.valueOf(key) : key) : Access.attribute(value, key);
            at = item ? end + 1 : end;
        }
        if (field.startsWith("!s", at) || field.startsWith("!r", at) || field.startsWith("!a", at)) {
            value = field.charAt(at + 1) == 's' ? Strings.of(value) : Values.repr(value);
            at += 2;
        }
        if (at != field.length() && !field.startsWith(":", at)) {
            throw Failure.error("a field of the format string is malformed");
        }
        return at + 1 >= field.length()
                ? value
                : formatted(value, expand(field.substring(at + 1), true).toString());
    }

    private static int find(String text, String characters, int from) {
        int at = from;
        while (at < text.length() && characters.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static boolean isIndex(String name) {
        return !name.isEmpty() && name.length() < 10 && name.chars().allMatch(Character::isDigit);
    }

    private Object argument(String name) {
        numbered |= isIndex(name);
        int position = name.isEmpty() ? automatic++ : isIndex(name) ? Integer.parseInt(name) : Integer.MAX_VALUE;
        if (numbered && automatic > 0) {
            throw Failure.error("a format string cannot have both numbered and automatic fields");
        }
        Object value = call.get(position, name);
        if (value == null) {
            throw Failure.error("the format string has no argument for {" + name + "}");
        }
        return value;
    }

    private Object formatted(Object value, String spec) {
        if (spec.isEmpty() || value instanceof Unknown) {
            return value;
        } else if (value instanceof HostObject object && object.attribute("strftime") instanceof Callable strftime) {
            return strftime.call(call.with(List.of(spec), Map.of()));
        }
        Matcher parts = Spec.PATTERN.matcher(spec);
        if (!parts.matches()
                || (parts.group("precision") != null
                        && Values.isInteger(value)
                        && " dnboxXc".contains(parts.group("type")))) {
            throw Failure.error("the format specifier is invalid");
        }
        return new FormatSpec(
                        Objects.requireNonNullElse(
                                parts.group("fill"), parts.group("zero").isEmpty() ? " " : "0"),
                        Objects.requireNonNullElse(parts.group("alignment"), " ")
                                .charAt(0),
                        parts.group("sign").replace("-", ""),
                        !parts.group("alternate").isEmpty(),
                        Integer.parseInt("0" + parts.group("width")),
                        parts.group("grouping"),
                        Integer.parseInt(Objects.requireNonNullElse(parts.group("precision"), "-1")),
                        (parts.group("type") + " ").charAt(0))
                .apply(value);
    }

    /** Compiled on first use. */
    private static final class Spec {
        static final Pattern PATTERN = Pattern.compile(
                "(?:(?<fill>.)?(?<alignment>[<>=^]))?(?<sign>[-+ ]?)(?<alternate>#?)(?<zero>0?)(?<width>\\d{0,9})"
                        + "(?<grouping>[,_]?)(?:\\.(?<precision>\\d{1,9}))?(?<type>[a-zA-Z%]?)",
                Pattern.DOTALL);
    }
}
