package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.None;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python's {@code time}. */
record TimeOfDay(LocalTime time, @Nullable Zone zone) implements HostObject {
    static final TimeOfDay MIDNIGHT = new TimeOfDay(LocalTime.MIDNIGHT, null);
    static final TimeOfDay LAST = new TimeOfDay(LocalTime.MAX.truncatedTo(ChronoUnit.MICROS), null);

    /** Returns it changed by the arguments hour, minute, second, microsecond and tzinfo, which start at a position. */
    TimeOfDay with(Call call, int first) {
        Object newZone = call.get(first + 4, "tzinfo");
        return new TimeOfDay(
                LocalTime.of(
                        Functions.integer(call, first, "hour", time.getHour()),
                        Functions.integer(call, first + 1, "minute", time.getMinute()),
                        Functions.integer(call, first + 2, "second", time.getSecond()),
                        Math.multiplyExact(Functions.integer(call, first + 3, "microsecond", micros()), 1000)),
                newZone == null ? zone : Zone.optional(newZone));
    }

    int micros() {
        return time.get(ChronoField.MICRO_OF_SECOND);
    }

    @Override
    public String typeName() {
        return "time";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "hour" -> (long) time.getHour();
            case "minute" -> (long) time.getMinute();
            case "second" -> (long) time.getSecond();
            case "microsecond" -> (long) micros();
            case "tzinfo" -> Functions.orNone(zone);
            case "utcoffset" ->
                Functions.giving(() -> zone == null
                        ? None.VALUE
                        : new Delta(Duration.ofSeconds(zone.offset().getTotalSeconds())));
            case "isoformat" -> Functions.of(call -> iso(call.get(0, "timespec", "auto")));
            case "strftime" -> new Moment(new Day(LocalDate.of(1900, 1, 1)), this).attribute(name);
            case "replace" -> Functions.of(call -> with(call, 0));
            default -> null;
        };
    }

    String iso(Object timespec) {
        int length = switch (Functions.string(timespec)) {
            case "hours" -> 2;
            case "minutes" -> 5;
            case "seconds" -> 8;
            case "milliseconds" -> 12;
            case "microseconds" -> 15;
            case "auto" -> micros() == 0 ? 8 : 15;
            default -> throw Failure.error("unknown timespec '" + timespec + "'");
        };
        String full = String.format(
                Locale.ROOT, "%02d:%02d:%02d.%06d", time.getHour(), time.getMinute(), time.getSecond(), micros());
        return full.substring(0, length) + (zone == null ? "" : zone.offsetText());
    }

    @Override
    public String text() {
        return iso("auto");
    }

    @Override
    public String repr() {
        return "datetime.time(" + fields() + ")";
    }

    String fields() {
        return time.getHour() + ", " + time.getMinute()
                + (time.getSecond() + micros() > 0 ? ", " + time.getSecond() : "")
                + (micros() > 0 ? ", " + micros() : "")
                + (zone == null ? "" : ", tzinfo=" + zone.repr());
    }

    @Override
    public @Nullable Integer compare(Object other) {
        Day any = new Day(LocalDate.EPOCH);
        return other instanceof TimeOfDay that ? new Moment(any, this).compare(new Moment(any, that)) : null;
    }
}
