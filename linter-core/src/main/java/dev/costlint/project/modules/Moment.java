package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.HostObject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's {@code datetime}, which is naive where its time has no zone. */
record Moment(Day day, TimeOfDay time) implements HostObject {
    static Moment of(LocalDateTime local, @Nullable Zone zone) {
        return new Moment(new Day(local.toLocalDate()), new TimeOfDay(local.toLocalTime(), zone));
    }

    /** Returns what the clocks of a zone show at an instant. */
    static Moment at(Instant instant, @Nullable Zone zone) {
        Zone then = zone == null ? null : zone.at(instant);
        return of(LocalDateTime.ofInstant(instant, then == null ? ZoneOffset.UTC : then.offset()), then);
    }

    /** Reads the arguments of the constructor, or with a base those of {@code replace}. */
    static Moment read(Call call, @Nullable Moment base) {
        call.accept("year", "month", "day", "hour", "minute", "second", "microsecond", "tzinfo", "fold");
        return new Moment(
                new Day(Day.read(call, base == null ? null : base.day.date())),
                (base == null ? TimeOfDay.MIDNIGHT : base.time).with(call, 3));
    }

    LocalDateTime local() {
        return day.date().atTime(time.time());
    }

    Instant instant() {
        Zone zone = time.zone();
        return local().toInstant(zone == null ? ZoneOffset.UTC : zone.offset());
    }

    /** Returns the zone's abbreviation, or null if it is naive. */
    @Nullable
    String zoneName() {
        Zone zone = time.zone();
        return zone == null ? null : zone.abbreviation(instant());
    }

    @Override
    public String typeName() {
        return "datetime";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "date" -> Functions.giving(() -> day);
            case "time" -> Functions.giving(() -> new TimeOfDay(time.time(), null));
            case "timetz" -> Functions.giving(() -> time);
            case "tzname" -> Functions.giving(() -> Functions.orNone(zoneName()));
            case "timestamp" -> Functions.giving(() -> new Delta(Duration.between(Instant.EPOCH, instant())).seconds());
            case "astimezone" -> Functions.of(call -> at(instant(), Zone.optional(call.get(0, "tz", Zone.UTC))));
            case "replace" -> Functions.of(call -> read(call, this));
            case "strftime" -> Functions.of(call -> Strftime.format(this, Functions.string(call.require(0, "format"))));
            case "isoformat" ->
                Functions.of(call -> day.text()
                        + Functions.string(call.get(0, "sep", "T"))
                        + time.iso(call.get(1, "timespec", "auto")));
            default -> {
                Object ofDay = day.attribute(name);
                yield ofDay != null ? ofDay : time.attribute(name);
            }
        };
    }

    @Override
    public String text() {
        return day.text() + " " + time.text();
    }

    @Override
    public String repr() {
        return "datetime.datetime(" + day.fields() + ", " + time.fields() + ")";
    }

    @Override
    public boolean isEqualTo(Object other) {
        return Objects.equals(compare(other), 0);
    }

    @Override
    public @Nullable Integer compare(Object other) {
        return other instanceof Moment that && isAsAwareAs(that)
                ? Integer.signum(instant().compareTo(that.instant()))
                : null;
    }

    @Override
    public @Nullable Object arithmetic(String operator, Object other, boolean reflected) {
        if (other instanceof Delta delta && Delta.direction(operator, reflected) != 0) {
            return of(local().plus(delta.duration().multipliedBy(Delta.direction(operator, reflected))), time.zone());
        }
        return other instanceof Moment that && operator.equals("-") && !reflected && isAsAwareAs(that)
                ? new Delta(Duration.between(that.instant(), instant()))
                : null;
    }

    private boolean isAsAwareAs(Moment other) {
        return (time.zone() == null) == (other.time.zone() == null);
    }
}
