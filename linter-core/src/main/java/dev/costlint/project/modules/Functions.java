package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Placeholder;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the functions of all modules share: how unknowns pass through, and how arguments are read. */
final class Functions {
    private Functions() {}

    /** Returns a function that gives back an unknown argument instead of running. */
    static Callable of(Callable body) {
        return call -> {
            Unknown unknown = call.unknown();
            try {
                return unknown != null ? unknown : body.call(call);
            } catch (DateTimeException | ArithmeticException outOfRange) {
                throw Failure.error("a value is out of range: " + outOfRange.getMessage());
            }
        };
    }

    /** Returns a function that parses its first argument, which is unknown too if a placeholder was printed in it. */
    static Callable parsing(Callable body) {
        return of(call -> {
            Placeholder placeholder = Placeholder.in(string(call.require(0, "date_string")));
            return placeholder == null ? body.call(call) : Unknown.of(placeholder, "a date made from an unknown value");
        });
    }

    static Callable giving(Supplier<Object> result) {
        return of(call -> result.get());
    }

    static String string(Object value) {
        if (!Values.isString(value)) {
            throw Failure.error("expected a string, not '" + Values.typeName(value) + "'");
        }
        return value.toString();
    }

    static int integer(Call call, int position, String name, int otherwise) {
        Object value = call.given(position, name);
        return value == null ? otherwise : Values.toInt(value);
    }

    static BigDecimal number(Object value) {
        if (!Values.isNumber(value)) {
            throw Failure.error("expected a number, not '" + Values.typeName(value) + "'");
        }
        if (value instanceof Double fraction && !Double.isFinite(fraction)) {
            throw Failure.error("expected a finite number");
        }
        return value instanceof Double fraction ? new BigDecimal(fraction) : new BigDecimal(Values.toBigInteger(value));
    }

    static <T> T as(Class<T> type, String pythonName, Object value) {
        if (!type.isInstance(value)) {
            throw Failure.error("expected a " + pythonName + ", not '" + Values.typeName(value) + "'");
        }
        return type.cast(value);
    }

    static Object orNone(@Nullable Object value) {
        return value == null ? None.VALUE : value;
    }
}
