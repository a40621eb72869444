package dev.costlint.analysis.term;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the functions of time in every dialect. */
public final class TimeFunctions {
    private static final Set<String> CLOCKS = Set.of(
            "current_date",
            "current_timestamp",
            "current_datetime",
            "now",
            "getdate",
            "getutcdate",
            "sysdate",
            "systimestamp",
            "localtimestamp",
            "today",
            "curdate",
            "utc_timestamp",
            "get_current_timestamp",
            "statement_timestamp",
            "transaction_timestamp",
            "clock_timestamp");
    private static final Set<String> TRUNCATIONS =
            Set.of("date_trunc", "timestamp_trunc", "datetime_trunc", "datetrunc", "trunc");
    private static final Set<String> TO_DATE = Set.of("date", "to_date", "try_to_date");
    private static final Set<String> SHIFTS = Set.of(
            "dateadd", "date_add", "timestampadd", "timestamp_add", "datetime_add", "timeadd", "add_months", "+");
    private static final Set<String> BACK_SHIFTS = Set.of("date_sub", "timestamp_sub", "datetime_sub", "-");

    /** A time cut to a grain. */
    public record Truncation(Term of, Grain grain) {}

    private TimeFunctions() {}

    public static boolean isClock(String function) {
        return CLOCKS.contains(function);
    }

    public static boolean hasClock(Term term) {
        return term.any(part -> part instanceof Term.Fn fn && isClock(fn.name()));
    }

    public static boolean isShift(String function) {
        return SHIFTS.contains(function) || BACK_SHIFTS.contains(function);
    }

    /** Returns whether it is a shift to an earlier time. */
    public static boolean shiftsBack(Term.Fn fn) {
        if (BACK_SHIFTS.contains(fn.name())) {
            return fn.arguments().size() > 1;
        }
        return SHIFTS.contains(fn.name()) && fn.any(TimeFunctions::isNegative);
    }

    private static boolean isNegative(Term term) {
        return (term instanceof Term.Const constant && constant.value().startsWith("-"))
                || (term instanceof Term.Fn fn && fn.is("-", 1));
    }

    /** Returns the unit of a shift. A bare number shifts by days. */
    public static Grain shiftUnit(Term.Fn shift) {
        for (Term argument : shift.arguments()) {
            Term part = argument instanceof Term.Fn fn && fn.is("interval", 2)
                    ? fn.arguments().get(1)
                    : argument;
            String word = wordOf(part);
            if (part instanceof Term.Word || Grain.named(word) != Grain.NONE) {
                return Grain.named(word);
            }
        }
        return shift.name().equals("add_months") ? Grain.MONTH : Grain.DAY;
    }

    public static @Nullable Truncation truncation(Term term) {
        if (!(term instanceof Term.Fn fn) || fn.arguments().isEmpty()) {
            return null;
        }
        List<Term> arguments = fn.arguments();
        if ((fn.is("cast", 2) && wordOf(arguments.get(1)).equals("date"))
                || (TO_DATE.contains(fn.name()) && arguments.size() < 3)) {
            return new Truncation(arguments.get(0), Grain.DAY);
        }
        if (!TRUNCATIONS.contains(fn.name()) || arguments.size() < 2) {
            return null;
        }
        Grain first = Grain.named(wordOf(arguments.get(0)));
        Grain second = Grain.named(wordOf(arguments.get(1)));
        if (first != Grain.NONE) {
            return new Truncation(arguments.get(1), first);
        }
        return second == Grain.NONE ? null : new Truncation(arguments.get(0), second);
    }

    /** Returns the time inside a conversion that keeps the instant, such as a cast to a timestamp. */
    public static @Nullable Term converted(Term term) {
        if (!(term instanceof Term.Fn fn) || fn.arguments().isEmpty()) {
            return null;
        }
        String name = fn.is("cast", 2)
                ? wordOf(fn.arguments().get(1))
                : fn.arguments().size() == 1 ? fn.name() : "";
        boolean converts = name.equals("timestamp")
                || name.equals("datetime")
                || name.startsWith("to_timestamp")
                || (fn.is("cast", 2) && name.startsWith("timestamp"));
        return converts ? fn.arguments().get(0) : null;
    }

    /** Returns the date part that the term extracts, such as {@code year}, or null. */
    public static @Nullable String extractedPart(Term term) {
        if (!(term instanceof Term.Fn fn)) {
            return null;
        }
        if (fn.is("extract", 2) || fn.is("date_part", 2) || fn.is("datepart", 2)) {
            return wordOf(fn.arguments().get(0));
        }
        return switch (fn.name()) {
            case "year", "quarter", "month", "week", "day", "hour", "dayofweek", "day_of_week", "dayofmonth" ->
                fn.name();
            default -> null;
        };
    }

    static String wordOf(Term term) {
        if (term instanceof Term.Word word) {
            return word.text();
        }
        return term instanceof Term.Const constant ? constant.value().toLowerCase(Locale.ROOT) : "";
    }
}
