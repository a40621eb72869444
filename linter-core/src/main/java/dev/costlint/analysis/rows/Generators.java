package dev.costlint.analysis.rows;

import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts the rows that a table function makes from constants. */
final class Generators {
    private static final Set<String> SERIES =
            Set.of("generate_series", "sequence", "generate_array", "range", "array_generate_range");
    private static final Set<String> CALENDARS = Set.of("generate_date_array", "generate_timestamp_array");

    private Generators() {}

    /** Returns the most rows that it makes from one row, where that is sure. */
    static @Nullable Long count(Plan.Unnest unnest) {
        if (unnest.function().equals("unpivot")) {
            return unnest.arguments().isEmpty()
                    ? null
                    : Long.valueOf(unnest.arguments().size());
        }
        Term.Fn call = new Term.Fn(Term.Fn.Kind.SCALAR, unnest.function(), Term.allOf(unnest.arguments()));
        if (call.name().equals("stack") && !call.arguments().isEmpty()) {
            return number(call.arguments().get(0));
        }
        return count(call);
    }

    private static @Nullable Long count(Term term) {
        if (!(term instanceof Term.Fn fn) || fn.arguments().isEmpty()) {
            return null;
        }
        List<Term> arguments = fn.arguments();
        return switch (fn.name()) {
            case "array", "array_construct", "list_value" ->
                arguments.get(0) instanceof Term.Fn inner && inner.kind() == Term.Fn.Kind.OPAQUE
                        ? null
                        : Long.valueOf(arguments.size());
            case "=>" -> arguments.get(0).sql().equals("rowcount") ? number(arguments.get(1)) : count(arguments.get(1));
            case "unnest", "explode", "explode_outer", "posexplode", "inline", "flatten", "generator" ->
                count(arguments.get(0));
            default -> SERIES.contains(fn.name()) ? length(arguments) : null;
        };
    }

    private static @Nullable Long length(List<Term> arguments) {
        Long first = arguments.size() == 1 ? Long.valueOf(0) : number(arguments.get(0));
        Long last = number(arguments.get(arguments.size() == 1 ? 0 : 1));
        Long step = arguments.size() > 2 ? number(arguments.get(2)) : Long.valueOf(1);
        return first == null || last == null || step == null || step == 0 ? null : Math.abs((last - first) / step) + 1;
    }

    private static @Nullable Long number(Term term) {
        return term instanceof Term.Const constant
                        && constant.type() == Expr.Literal.Type.NUMBER
                        && constant.value().matches("-?\\d{1,17}")
                ? Long.valueOf(constant.value())
                : null;
    }

    /** Returns whether it makes a row for each day, or for each longer unit. */
    static boolean isCalendar(Plan.Unnest unnest) {
        Term call = new Term.Fn(Term.Fn.Kind.SCALAR, unnest.function(), Term.allOf(unnest.arguments()));
        return call.any(term -> term instanceof Term.Fn fn
                && (CALENDARS.contains(fn.name()) || (SERIES.contains(fn.name()) && fn.any(Generators::isTime)))
                && TimeFunctions.shiftUnit(fn).compareTo(Grain.DAY) >= 0);
    }

    private static boolean isTime(Term term) {
        return TimeFunctions.truncation(term) != null
                || (term instanceof Term.Fn fn && (fn.name().equals("interval") || TimeFunctions.isClock(fn.name())));
    }
}
