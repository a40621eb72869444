package dev.costlint.sql.parse;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words for parts of a date, in all dialects. */
public final class DateParts {
    /** Each unit of an interval, followed by its other spellings. */
    private static final String[] UNITS = {
        "millennium millennia millenniums mil mils",
        "century centuries c cent cents",
        "decade decades dec decs",
        "year years y yy yyy yyyy yr yrs",
        "quarter quarters q qtr qtrs",
        "month months mm mon mons",
        "week weeks w wk",
        "day days d dd",
        "hour hours h hh hr hrs",
        "minute minutes m mi min mins",
        "second seconds s sec secs",
        "millisecond milliseconds ms msec msecs millisec millisecs",
        "microsecond microseconds us usec usecs microsec microsecs",
        "nanosecond nanoseconds ns nsec nanosec nsecond nseconds nanosecs"
    };

    private static final String OTHER_PARTS = "dayofmonth dayofweek weekday dow dw dayofweekiso weekday_iso dow_iso"
            + " dw_iso dayofyear yearday doy dy weekofyear woy wy weekiso week_iso weekofyeariso weekofyear_iso isoweek"
            + " isoyear isodow yearofweek yearofweekiso epoch epoch_second epoch_seconds epoch_millisecond"
            + " epoch_milliseconds epoch_microsecond epoch_microseconds epoch_nanosecond epoch_nanoseconds"
            + " timezone_hour timezone_minute tzh tzm";

    /** The unit of each part, which is empty for a part that measures no interval. */
    private static final Map<String, String> PARTS = parts();

    private DateParts() {}

    public static boolean isPart(String word) {
        return PARTS.containsKey(word);
    }

    /** Returns the singular of an interval's unit, or null where the word is none. */
    static @Nullable String unit(String word) {
        String unit = PARTS.get(word);
        return unit == null || unit.isEmpty() ? null : unit;
    }

    private static Map<String, String> parts() {
        Map<String, String> parts = new HashMap<>();
        for (String line : UNITS) {
            String[] spellings = line.split(" ", -1);
            for (String spelling : spellings) {
                parts.put(spelling, spellings[0]);
            }
        }
        for (String part : OTHER_PARTS.split(" ", -1)) {
            parts.put(part, "");
        }
        return parts;
    }
}
