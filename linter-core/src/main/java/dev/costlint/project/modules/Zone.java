package dev.costlint.project.modules;

import com.google.common.base.Ascii;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Values;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A time zone of pytz. As there, it carries one offset, which arithmetic keeps and only {@code localize}, {@code
 * normalize} and {@code astimezone} choose anew.
 */
record Zone(ZoneId id, ZoneOffset offset) implements HostObject {
    static final Zone UTC = fixed(ZoneOffset.UTC);

    static Zone fixed(ZoneOffset offset) {
        return new Zone(offset, offset);
    }

    static @Nullable Object moduleMember(String name) {
        return switch (name) {
            case "utc", "UTC" -> UTC;
            case "timezone" -> Functions.of(call -> named(Functions.string(call.require(0, "zone"))));
            case "FixedOffset" ->
                Functions.of(call -> fixed(
                        ZoneOffset.ofTotalSeconds(Math.multiplyExact(Values.toInt(call.require(0, "offset")), 60))));
            default -> null;
        };
    }

    static @Nullable Zone optional(@Nullable Object value) {
        return value == null || value == None.VALUE ? null : Functions.as(Zone.class, "tzinfo", value);
    }

    /** A zone that was never given a time has its oldest offset, usually local mean time, to the minute. */
    private static Zone named(String name) {
        if (Ascii.equalsIgnoreCase(name, "UTC")) {
            return UTC;
        }
        for (String known : TimeZone.getAvailableIDs()) {
            if (Ascii.equalsIgnoreCase(known, name)) {
                ZoneId id = ZoneId.of(known, ZoneId.SHORT_IDS);
                int seconds = id.getRules().getOffset(Day.FIRST.atStartOfDay()).getTotalSeconds();
                return new Zone(id, ZoneOffset.ofTotalSeconds(Math.floorDiv(seconds + 30, 60) * 60));
            }
        }
        throw Failure.error("unknown time zone '" + name + "'");
    }

    Zone at(Instant instant) {
        return new Zone(id, id.getRules().getOffset(instant));
    }

    String offsetText() {
        return offset.getTotalSeconds() == 0 ? "+00:00" : offset.getId();
    }

    String abbreviation(Instant instant) {
        return id instanceof ZoneOffset
                ? text()
                : TimeZone.getTimeZone(id)
                        .getDisplayName(id.getRules().isDaylightSavings(instant), TimeZone.SHORT, Locale.US);
    }

    @Override
    public String typeName() {
        return "tzinfo";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "zone" -> text();
            case "localize" -> Functions.of(call -> localize(moment(call), Values.truth(call.get(1, "is_dst", false))));
            case "normalize" -> Functions.of(call -> Moment.at(moment(call).instant(), this));
            default -> null;
        };
    }

    private static Moment moment(Call call) {
        return Functions.as(Moment.class, "datetime", call.require(0, "dt"));
    }

    private Moment localize(Moment naive, boolean prefersSummerTime) {
        if (naive.time().zone() != null) {
            throw Failure.error("the datetime already has a time zone");
        }
        ZoneOffset chosen = id.getRules().getOffset(naive.local());
        var change = id.getRules().getTransition(naive.local());
        if (change != null && change.isGap() == prefersSummerTime) {
            chosen = change.getOffsetAfter();
        }
        return Moment.of(naive.local(), new Zone(id, chosen));
    }

    @Override
    public String text() {
        if (id instanceof ZoneOffset) {
            return offset.getTotalSeconds() == 0 ? "UTC" : "UTC" + offsetText();
        }
        return id.getId();
    }

    @Override
    public String repr() {
        return "<" + text() + ">";
    }
}
