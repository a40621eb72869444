package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Placeholder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code modules.datetime}: its four classes, with their constructors and class methods. */
record DatetimeModule(@Nullable Instant now) implements HostObject {
    private record PythonClass(String typeName, Callable constructor, Function<String, @Nullable Object> members)
            implements HostObject, Callable {
        @Override
        public Object call(Call call) {
            return Functions.of(constructor).call(call);
        }

        @Override
        public @Nullable Object attribute(String name) {
            return members.apply(name);
        }
    }

    @Override
    public String typeName() {
        return "datetime";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "date" -> new PythonClass(name, call -> new Day(Day.read(call, null)), this::dateMember);
            case "datetime" -> new PythonClass(name, call -> Moment.read(call, null), this::datetimeMember);
            case "time" -> new PythonClass(name, call -> TimeOfDay.MIDNIGHT.with(call, 0), DatetimeModule::timeMember);
            case "timedelta" -> new PythonClass(name, Delta::read, member -> null);
            default -> null;
        };
    }

    /** Returns a reading of the clock, or the unknown that stands for any. */
    Object clock(Function<Instant, Object> reading) {
        return now == null
                ? Unknown.of(Placeholder.CLOCK, "the time of the run")
                : reading.apply(now.truncatedTo(ChronoUnit.MICROS));
    }

    private @Nullable Object dateMember(String name) {
        return switch (name) {
            case "min" -> new Day(Day.FIRST);
            case "max" -> new Day(Day.LAST);
            case "today" ->
                Functions.giving(() -> clock(instant -> Moment.at(instant, null).day()));
            case "fromisoformat" -> Functions.parsing(call -> TimeParser.isoDay(text(call)));
            case "fromordinal" -> Functions.of(DatetimeModule::fromOrdinal);
            case "fromtimestamp" -> Functions.of(call -> fromTimestamp(call).day());
            default -> unbound(name);
        };
    }

    private @Nullable Object datetimeMember(String name) {
        return switch (name) {
            case "min" -> new Moment(new Day(Day.FIRST), TimeOfDay.MIDNIGHT);
            case "max" -> new Moment(new Day(Day.LAST), TimeOfDay.LAST);
            case "now", "today", "utcnow" ->
                Functions.of(call -> clock(instant -> Moment.at(instant, Zone.optional(call.given(0, "tz")))));
            case "combine" -> Functions.of(DatetimeModule::combine);
            case "fromisoformat" -> Functions.parsing(call -> TimeParser.isoMoment(text(call)));
            case "strptime" ->
                Functions.parsing(call -> TimeParser.strptime(text(call), Functions.string(call.require(1, "format"))));
            case "fromordinal" -> Functions.of(call -> new Moment(fromOrdinal(call), TimeOfDay.MIDNIGHT));
            case "fromtimestamp", "utcfromtimestamp" -> Functions.of(DatetimeModule::fromTimestamp);
            default -> unbound(name);
        };
    }

    private static @Nullable Object timeMember(String name) {
        return switch (name) {
            case "min" -> TimeOfDay.MIDNIGHT;
            case "max" -> TimeOfDay.LAST;
            case "fromisoformat" -> Functions.parsing(call -> TimeParser.isoTime(text(call)));
            default -> null;
        };
    }

    /** Answers the likes of {@code datetime.strftime(value, format)}. */
    private static @Nullable Object unbound(String name) {
        if (!(new Moment(new Day(Day.FIRST), TimeOfDay.MIDNIGHT).attribute(name) instanceof Callable)) {
            return null;
        }
        return Functions.of(call -> {
            List<Object> arguments = call.positional();
            if (!arguments.isEmpty()
                    && arguments.get(0) instanceof HostObject self
                    && self.attribute(name) instanceof Callable method) {
                return method.call(call.with(arguments.subList(1, arguments.size()), call.keywords()));
            }
            throw Failure.error("'" + name + "' needs a date or a datetime as its first argument");
        });
    }

    private static String text(Call call) {
        return Functions.string(call.require(0, "date_string"));
    }

    private static Moment combine(Call call) {
        Object date = call.require(0, "date");
        TimeOfDay time = Functions.as(TimeOfDay.class, "time", call.require(1, "time"));
        Object zone = call.get(2, "tzinfo");
        return new Moment(
                date instanceof Moment moment ? moment.day() : Functions.as(Day.class, "date", date),
                zone == null ? time : new TimeOfDay(time.time(), Zone.optional(zone)));
    }

    private static Day fromOrdinal(Call call) {
        return new Day(Day.FIRST.plusDays(Values.toInt(call.require(0, "ordinal")) - 1L));
    }

    private static Moment fromTimestamp(Call call) {
        Delta sinceEpoch =
                Delta.ofMicros(Functions.number(call.require(0, "timestamp")).movePointRight(6));
        return Moment.at(Instant.EPOCH.plus(sinceEpoch.duration()), Zone.optional(call.given(1, "tz")));
    }
}
