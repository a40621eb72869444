package dev.costlint.project.modules;

import com.google.common.base.Ascii;
import dev.costlint.jinja.value.Ledger;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Formats as {@code strftime} does on Linux in the C locale. */
final class Strftime {
    private Strftime() {}

    static String format(Moment moment, String format) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < format.length(); at++) {
            if (format.charAt(at) != '%' || at + 1 == format.length()) {
                text.append(format.charAt(at));
                continue;
            }
            int start = at++;
            boolean unpadded = format.charAt(at) == '-' && at + 1 < format.length();
            String field = field(moment, format.charAt(unpadded ? ++at : at), unpadded);
            text.append(field == null ? format.substring(start, at + 1) : field);
            Ledger.spend(1);
            Ledger.checkCharacters(text.length());
        }
        return text.toString();
    }

    /** Returns the directives that one stands for, if it is a shorthand. */
    static @Nullable String expansion(char directive) {
        return switch (directive) {
            case 'c' -> "%a %b %e %H:%M:%S %Y";
            case 'D', 'x' -> "%m/%d/%y";
            case 'F' -> "%Y-%m-%d";
            case 'r' -> "%I:%M:%S %p";
            case 'R' -> "%H:%M";
            case 'T', 'X' -> "%H:%M:%S";
            default -> null;
        };
    }

    private static @Nullable String field(Moment moment, char directive, boolean unpadded) {
        String expansion = expansion(directive);
        if (expansion != null) {
            return format(moment, expansion);
        }
        LocalDateTime local = moment.local();
        int weekday = local.getDayOfWeek().getValue();
        int two = unpadded ? 1 : 2;
        int clockHour = (local.getHour() + 11) % 12 + 1;
        Zone zone = moment.time().zone();
        return switch (directive) {
            case 'Y' -> digits(local.getYear(), 1);
            case 'y' -> digits(local.getYear() % 100, two);
            case 'C' -> digits(local.getYear() / 100, two);
            case 'G' -> digits(local.get(IsoFields.WEEK_BASED_YEAR), 1);
            case 'm' -> digits(local.getMonthValue(), two);
            case 'B' -> name(local.getMonth());
            case 'b', 'h' -> name(local.getMonth()).substring(0, 3);
            case 'V' -> digits(local.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), two);
            case 'U' -> digits((local.getDayOfYear() + 6 - weekday % 7) / 7, two);
            case 'W' -> digits((local.getDayOfYear() + 7 - weekday) / 7, two);
            case 'j' -> digits(local.getDayOfYear(), unpadded ? 1 : 3);
            case 'd' -> digits(local.getDayOfMonth(), two);
            case 'e' -> StringUtils.leftPad(digits(local.getDayOfMonth(), 1), two);
            case 'A' -> name(local.getDayOfWeek());
            case 'a' -> name(local.getDayOfWeek()).substring(0, 3);
            case 'u' -> digits(weekday, 1);
            case 'w' -> digits(weekday % 7, 1);
            case 'H' -> digits(local.getHour(), two);
            case 'I' -> digits(clockHour, two);
            case 'p' -> local.getHour() < 12 ? "AM" : "PM";
            case 'M' -> digits(local.getMinute(), two);
            case 'S' -> digits(local.getSecond(), two);
            case 'f' -> digits(moment.time().micros(), 6);
            case 's' -> Long.toString(local.toEpochSecond(ZoneOffset.UTC));
            case 'z' -> zone == null ? "" : zone.offsetText().replace(":", "");
            case 'Z' -> Objects.requireNonNullElse(moment.zoneName(), "");
            case 'n' -> "\n";
            case 't' -> "\t";
            case '%' -> "%";
            default -> null;
        };
    }

    private static String digits(int value, int width) {
        return StringUtils.leftPad(Integer.toString(value), width, '0');
    }

    private static String name(Enum<?> monthOrDay) {
        return StringUtils.capitalize(Ascii.toLowerCase(monthOrDay.name()));
    }
}
