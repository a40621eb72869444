package dev.costlint.analysis.term;

import java.util.Locale;

/** The unit to which a time is cut, from fine to coarse. */
public enum Grain {
    /** Not cut, or not known to be. */
    NONE(0),
    MINUTE(5_256_000),
    HOUR(87_600),
    DAY(3_650),
    WEEK(520),
    MONTH(120),
    QUARTER(40),
    YEAR(10);

    private final long perDecade;

    Grain(long perDecade) {
        this.perDecade = perDecade;
    }

    /** Returns the grain that a date part such as {@code 'month'} or {@code dd} names. */
    public static Grain named(String part) {
        return switch (part.toLowerCase(Locale.ROOT)) {
            case "minute", "minutes", "mi", "min" -> MINUTE;
            case "hour", "hours", "hh", "h", "hr" -> HOUR;
            case "day", "days", "dd", "d", "date" -> DAY;
            case "week", "weeks", "isoweek", "wk", "w" -> WEEK;
            case "month", "months", "mm", "mon" -> MONTH;
            case "quarter", "quarters", "q", "qtr" -> QUARTER;
            case "year", "years", "yy", "yyyy", "y", "yr" -> YEAR;
            default -> NONE;
        };
    }

    /** Returns how many values ten years hold, which stands for all history. */
    public long perDecade() {
        return perDecade;
    }

    /** Returns whether each start of this unit is also the start of the other. */
    public boolean alignsWith(Grain other) {
        return this == other || (compareTo(other) > 0 && other != WEEK);
    }

    public Grain coarser(Grain other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public Grain finer(Grain other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
