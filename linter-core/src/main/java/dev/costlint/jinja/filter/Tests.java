package dev.costlint.jinja.filter;

import dev.costlint.jinja.library.Access;
import dev.costlint.jinja.library.DictView;
import dev.costlint.jinja.library.Operators;
import dev.costlint.jinja.library.StringMethods;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;

/** Jinja2's tests, as in {@code x is defined}. */
public final class Tests {
    private Tests() {}

    /** Tests the first argument, and returns a bool or an unknown. */
    public static Object apply(String name, Call call) {
        Object value = call.require(0, "value");
        return switch (name) {
            case "defined" -> !(value instanceof Undefined);
            case "undefined" -> value instanceof Undefined;
            case "none" -> value instanceof None;
            default -> {
                Unknown unknown = call.unknown();
                // A loop runs over an unknown, so a guard before the loop must let it through.
                yield unknown == null
                        ? holds(name, value, call)
                        : unknown.withTruth(name.equals("iterable") || name.equals("sequence"));
            }
        };
    }

    private static boolean holds(String name, Object value, Call call) {
        return switch (name) {
            case "string" -> Values.isString(value);
            case "mapping" -> Access.isMapping(value);
            case "iterable" -> Values.isString(value) || value instanceof Dict || Values.itemsOrNull(value) != null;
            case "sequence" ->
                !(value instanceof ValueSet || value instanceof DictView || value instanceof Generator)
                        && holds("iterable", value, call);
            case "number" -> Values.isNumber(value);
            case "integer" -> Values.isInteger(value) && !(value instanceof Boolean);
            case "float" -> value instanceof Double;
            case "boolean" -> value instanceof Boolean;
            case "true" -> value.equals(true);
            case "false" -> value.equals(false);
            case "callable" -> value instanceof Callable || value instanceof Undefined;
            case "escaped" -> false;
            case "lower", "upper" -> StringMethods.isInCase(Values.str(value), name.equals("upper"));
            case "odd" -> leaves(value, 2L, 1, call);
            case "even" -> leaves(value, 2L, 0, call);
            case "divisibleby" -> leaves(value, call.require(1, "num"), 0, call);
            case "sameas" -> isSame(value, call.require(1, "other"));
            case "filter" -> call.render().filter(Values.str(value)) != null;
            case "test" -> throw Failure.unsupported("the test 'test' is not supported");
            default ->
                Values.truth(
                        Operators.compare(operator(name), value, call.require(1, name.equals("in") ? "seq" : "other")));
        };
    }

    private static String operator(String test) {
        return switch (test) {
            case "in", "==", "!=", "<", "<=", ">", ">=" -> test;
            case "eq", "equalto" -> "==";
            case "ne" -> "!=";
            case "lt", "lessthan" -> "<";
            case "le" -> "<=";
            case "gt", "greaterthan" -> ">";
            case "ge" -> ">=";
            default -> throw Failure.error("there is no test named '" + test + "'");
        };
    }

    private static boolean leaves(Object value, Object divisor, long remainder, Call call) {
        return Values.equal(Operators.binary("%", value, divisor, call.place(), null), remainder);
    }

    /** Python shares small ints and the strings written in one template, so equal ones are taken for the same. */
    private static boolean isSame(Object value, Object other) {
        return value == other
                || ((Values.isString(value) || Values.isInteger(value))
                        && Values.typeName(value).equals(Values.typeName(other))
                        && Values.equal(value, other));
    }
}
