package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import org.jspecify.annotations.Nullable;

/** Python's {@code date}. */
record Day(LocalDate date) implements HostObject {
    static final LocalDate FIRST = LocalDate.of(1, 1, 1);
    static final LocalDate LAST = LocalDate.of(9999, 12, 31);

    Day {
        if (date.isBefore(FIRST) || date.isAfter(LAST)) {
            throw Failure.error("the year " + date.getYear() + " is out of range");
        }
    }

    /** Reads the arguments year, month and day. They are required unless there is a date to take them from. */
    static LocalDate read(Call call, @Nullable LocalDate base) {
        return base == null
                ? LocalDate.of(
                        Values.toInt(call.require(0, "year")),
                        Values.toInt(call.require(1, "month")),
                        Values.toInt(call.require(2, "day")))
                : LocalDate.of(
                        Functions.integer(call, 0, "year", base.getYear()),
                        Functions.integer(call, 1, "month", base.getMonthValue()),
                        Functions.integer(call, 2, "day", base.getDayOfMonth()));
    }

    @Override
    public String typeName() {
        return "date";
    }

    @Override
    public @Nullable Object attribute(String name) {
        long weekday = date.getDayOfWeek().getValue();
        return switch (name) {
            case "year" -> (long) date.getYear();
            case "month" -> (long) date.getMonthValue();
            case "day" -> (long) date.getDayOfMonth();
            case "weekday" -> Functions.giving(() -> weekday - 1);
            case "isoweekday" -> Functions.giving(() -> weekday);
            case "isocalendar" ->
                Functions.giving(() -> Tuple.of(
                        date.getLong(IsoFields.WEEK_BASED_YEAR),
                        date.getLong(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
                        weekday));
            case "toordinal" -> Functions.giving(() -> ChronoUnit.DAYS.between(FIRST, date) + 1);
            case "isoformat" -> Functions.giving(this::text);
            case "strftime" -> new Moment(this, TimeOfDay.MIDNIGHT).attribute(name);
            case "replace" -> Functions.of(call -> new Day(read(call.accept("year", "month", "day"), date)));
            default -> null;
        };
    }

    @Override
    public String text() {
        return date.toString();
    }

    @Override
    public String repr() {
        return "datetime.date(" + fields() + ")";
    }

    String fields() {
        return date.getYear() + ", " + date.getMonthValue() + ", " + date.getDayOfMonth();
    }

    @Override
    public @Nullable Integer compare(Object other) {
        return other instanceof Day day ? Integer.signum(date.compareTo(day.date)) : null;
    }

    @Override
    public @Nullable Object arithmetic(String operator, Object other, boolean reflected) {
        if (other instanceof Delta delta && Delta.direction(operator, reflected) != 0) {
            return new Day(date.plusDays(Delta.direction(operator, reflected) * delta.days()));
        }
        return other instanceof Day day && operator.equals("-") && !reflected
                ? new Delta(Duration.ofDays(ChronoUnit.DAYS.between(day.date, date)))
                : null;
    }
}
