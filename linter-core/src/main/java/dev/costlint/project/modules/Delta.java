package dev.costlint.project.modules;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code timedelta}: a whole number of microseconds. */
record Delta(Duration duration) implements HostObject {
    private static final int DAY_SECONDS = 86_400;
    private static final int MAX_DAYS = 999_999_999;

    static Delta read(Call call) {
        String[] units = {"days", "seconds", "microseconds", "milliseconds", "minutes", "hours", "weeks"};
        long[] micros = {86_400_000_000L, 1_000_000, 1, 1000, 60_000_000, 3_600_000_000L, 604_800_000_000L};
        call.accept(units);
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < units.length; i++) {
            total = total.add(Functions.number(call.get(i, units[i], 0L)).multiply(BigDecimal.valueOf(micros[i])));
        }
        return ofMicros(total);
    }

    static Delta ofMicros(BigDecimal micros) {
        BigDecimal seconds = micros.setScale(0, RoundingMode.HALF_EVEN).movePointLeft(6);
        if (seconds.abs().compareTo(BigDecimal.valueOf((MAX_DAYS + 1L) * DAY_SECONDS)) >= 0) {
            throw Failure.error("a timedelta is out of range");
        }
        return new Delta(Duration.ofSeconds(
                seconds.longValue(),
                seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue()));
    }

    long days() {
        return Math.floorDiv(duration.toSeconds(), DAY_SECONDS);
    }

    double seconds() {
        return micros().movePointLeft(6).doubleValue();
    }

    /** Returns 1 where an operator adds a timedelta to a date, -1 where it subtracts one, and otherwise 0. */
    static int direction(String operator, boolean dateIsOnTheRight) {
        if (operator.equals("-")) {
            return dateIsOnTheRight ? 0 : -1;
        }
        return operator.equals("+") ? 1 : 0;
    }

    private long secondOfDay() {
        return Math.floorMod(duration.toSeconds(), DAY_SECONDS);
    }

    private long microOfSecond() {
        return duration.toNanosPart() / 1000;
    }

    private BigDecimal micros() {
        return BigDecimal.valueOf(duration.toSeconds()).movePointRight(6).add(BigDecimal.valueOf(microOfSecond()));
    }

    @Override
    public String typeName() {
        return "timedelta";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "days" -> days();
            case "seconds" -> secondOfDay();
            case "microseconds" -> microOfSecond();
            case "total_seconds" -> Functions.giving(this::seconds);
            default -> null;
        };
    }

    @Override
    public String text() {
        String clock = new TimeOfDay(LocalTime.MIDNIGHT.plus(duration), null).text();
        String days = days() + (Math.abs(days()) == 1 ? " day, " : " days, ");
        return (days() == 0 ? "" : days) + (clock.startsWith("0") ? clock.substring(1) : clock);
    }

    @Override
    public String repr() {
        List<String> parts = new ArrayList<>();
        for (String name : List.of("days", "seconds", "microseconds")) {
            if (attribute(name) instanceof Long amount && amount != 0) {
                parts.add(name + "=" + amount);
            }
        }
        return "datetime.timedelta(" + (parts.isEmpty() ? "0" : String.join(", ", parts)) + ")";
    }

    @Override
    public boolean truth() {
        return !duration.isZero();
    }

    @Override
    public @Nullable Integer compare(Object other) {
        return other instanceof Delta delta ? Integer.signum(duration.compareTo(delta.duration)) : null;
    }

    @Override
    public @Nullable Object arithmetic(String operator, Object other, boolean reflected) {
        if (other instanceof Delta delta) {
            return reflected ? null : withDelta(operator, delta.micros());
        }
        if (!Values.isNumber(other) || (reflected && !operator.equals("*"))) {
            return null;
        }
        BigDecimal number = Functions.number(other);
        return switch (operator) {
            case "*" -> ofMicros(micros().multiply(number));
            case "/" -> ofMicros(divide(number, 0, RoundingMode.HALF_EVEN));
            case "//" -> ofMicros(divide(number, 0, RoundingMode.FLOOR));
            default -> null;
        };
    }

    private @Nullable Object withDelta(String operator, BigDecimal other) {
        return switch (operator) {
            case "+" -> ofMicros(micros().add(other));
            case "-" -> ofMicros(micros().subtract(other));
            case "/" -> divide(other, 60, RoundingMode.HALF_EVEN).doubleValue();
            case "//" -> Values.integer(divide(other, 0, RoundingMode.FLOOR).toBigInteger());
            case "%" ->
                ofMicros(micros().subtract(divide(other, 0, RoundingMode.FLOOR).multiply(other)));
            default -> null;
        };
    }

    private BigDecimal divide(BigDecimal divisor, int decimals, RoundingMode rounding) {
        if (divisor.signum() == 0) {
            throw Failure.error("division by zero");
        }
        return micros().divide(divisor, decimals, rounding);
    }
}
