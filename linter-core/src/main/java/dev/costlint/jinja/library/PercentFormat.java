package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.List;

/** Python's {@code pattern % values}. */
public final class PercentFormat {
    private final String pattern;
    private final Object values;
    private final List<Object> positional;
    private int at;
    private int used;

    private PercentFormat(String pattern, Object values) {
        this.pattern = Strings.read(pattern);
        this.values = values;
        this.positional = values instanceof Tuple tuple ? tuple.items() : List.of(values);
    }

    public static Text apply(String pattern, Object values, Concatenation out) {
        new PercentFormat(pattern, values).writeTo(out);
        return out.build();
    }

    private void writeTo(Concatenation out) {
        for (int percent = pattern.indexOf('%'); percent >= 0; percent = pattern.indexOf('%', at)) {
            Ledger.spend(1);
            out.add(pattern.substring(at, percent));
            at = percent + 1;
            out.add(skip('%') ? "%" : field());
        }
        out.add(pattern.substring(at));
        boolean subscriptable = Access.isMapping(values)
                || values instanceof List
                || values instanceof Undefined
                || values instanceof Unknown;
        if (used < positional.size() && !subscriptable) {
            throw Failure.error("not all arguments were converted during string formatting");
        }
    }

    private Object field() {
        Object named = skip('(') ? named() : null;
        int flagsStart = at;
        while ("-+ #0".indexOf(peek()) >= 0) {
            at++;
        }
        String flags = pattern.substring(flagsStart, at);
        int width = number();
        int precision = skip('.') ? Math.max(0, number()) : -1;
        at += "hlL".indexOf(peek()) >= 0 ? 1 : 0;
        char type = peek();
        at++;
        Object value = named == null ? next() : named;
        boolean left = flags.contains("-") || width < 0;
        int size = Math.abs(Math.max(width, -Integer.MAX_VALUE));
        if ("srac".indexOf(type) >= 0) {
            Object text = type == 's'
                    ? Strings.of(value)
                    : type != 'c'
                            ? Values.repr(value)
                            : Values.isString(value) && Values.length(value) == 1 ? value : FormatSpec.character(value);
            return size == 0 && precision < 0
                    ? text
                    : new FormatSpec(" ", left ? '<' : '>', "", false, size, "", precision, 's').apply(text);
        } else if ("diuoxXeEfFgG".indexOf(type) < 0) {
            throw Failure.error("unsupported format character '" + type + "'");
        }
        boolean decimal = "diu".indexOf(type) >= 0;
        boolean zeros = flags.contains("0") && !left;
        String sign = flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        return new FormatSpec(
                        zeros ? "0" : " ",
                        zeros ? '=' : left ? '<' : '>',
                        sign,
                        flags.contains("#"),
                        size,
                        "",
                        precision,
                        decimal ? 'd' : type)
                .apply(decimal && value instanceof Double real ? Arithmetic.truncate(real) : value);
    }

    private Object named() {
        int close = pattern.indexOf(')', at);
        if (close < 0) {
            throw Failure.error("the format's key is not closed");
        }
        String key = pattern.substring(at, close);
        at = close + 1;
        Object value =
                values instanceof Unknown ? values : Access.mapping(values).get(key);
        if (value == null) {
            throw Failure.error("the format's key '" + key + "' is missing");
        }
        return value;
    }

    private int number() {
        if (skip('*')) {
            return Values.toInt(next());
        }
        long number = 0;
        for (; peek() >= '0' && peek() <= '9'; at++) {
            number = Math.min(Integer.MAX_VALUE, number * 10 + (peek() - '0'));
        }
        return (int) number;
    }

    private Object next() {
        if (values instanceof Unknown) {
            return values;
        } else if (used == positional.size()) {
            throw Failure.error("not enough arguments for the format string");
        }
        return positional.get(used++);
    }

    private boolean skip(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    private char peek() {
        if (at >= pattern.length()) {
            throw Failure.error("the format is incomplete");
        }
        return pattern.charAt(at);
    }
}
