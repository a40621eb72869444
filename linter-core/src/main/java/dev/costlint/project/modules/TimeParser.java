package dev.costlint.project.modules;

import com.google.common.base.Ascii;
import dev.costlint.jinja.value.Failure;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads dates and times as {@code strptime} and {@code fromisoformat} do. */
final class TimeParser {
    private static final String DATE = "(?<Y>\\d{4})-?(?<m>\\d\\d)-?(?<d>\\d\\d)";
    private static final String OFFSET = "Z|[+-]\\d\\d(?::?\\d\\d){0,2}";
    private static final String TIME =
            "(?<H>\\d\\d)(?::?(?<M>\\d\\d)(?::?(?<S>\\d\\d)(?:[.,](?<f>\\d{1,6})\\d*)?)?)?(?<z>" + OFFSET + ")?";
    private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";

    /** Each group is named after the directive that it reads. */
    private final String expression;

    private final Matcher matcher;

    private TimeParser(String text, String expression, String format) {
        this.expression = expression;
        this.matcher = Pattern.compile(expression, Pattern.CASE_INSENSITIVE).matcher(new MeteredText(text));
        if (!matcher.lookingAt() || matcher.end() < text.length()) {
            throw Failure.error("'" + text + "' does not match " + format);
        }
    }

    static Day isoDay(String text) {
        return new TimeParser(text, DATE, "the ISO format of a date").day();
    }

    static TimeOfDay isoTime(String text) {
        return new TimeParser(text, "T?" + TIME, "the ISO format of a time").time();
    }

    static Moment isoMoment(String text) {
        return new TimeParser(text, DATE + "(?:." + TIME + ")?", "the ISO format of a datetime").moment();
    }

    static Moment strptime(String text, String format) {
        Regex.checkLength(format);
        try {
            return new TimeParser(text, expression(format), "the format '" + format + "'").moment();
        } catch (PatternSyntaxException repeated) {
            throw Failure.error("the format '" + format + "' repeats a directive");
        }
    }

    private static String expression(String format) {
        StringBuilder expression = new StringBuilder();
        String spaced = format.replaceAll("\\s+", " ");
        for (int at = 0; at < spaced.length(); at++) {
            char next = spaced.charAt(at);
            if (next == '%' && at + 1 < spaced.length()) {
                expression.append(directive(spaced.charAt(++at)));
            } else {
                expression.append(next == ' ' ? "\\s+" : RegexSyntax.literal(next));
            }
        }
        return expression.toString();
    }

    private static String directive(char letter) {
        if (letter == 'c' || letter == 'x' || letter == 'X') {
            return expression(Objects.requireNonNull(Strftime.expansion(letter)).replace("%e", "%d"));
        }
        String accepted = switch (letter) {
            case '%' -> "%";
            case 'Y' -> "\\d{4}";
            case 'y' -> "\\d\\d";
            case 'm', 'I' -> "1[0-2]|0?[1-9]";
            case 'b' -> MONTHS;
            case 'B' -> "(?:" + MONTHS + ")[a-z]*";
            case 'd' -> "3[01]|[12]\\d|[0 ]?[1-9]";
            case 'j' -> "\\d{1,3}";
            case 'a' -> "mon|tue|wed|thu|fri|sat|sun";
            case 'A' -> "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
            case 'H' -> "2[0-3]|[01]?\\d";
            case 'M', 'S' -> "[0-5]?\\d";
            case 'f' -> "\\d{1,6}";
            case 'p' -> "am|pm";
            case 'z' -> OFFSET;
            case 'Z' -> "utc|gmt";
            case 'G', 'U', 'V', 'W', 'u', 'w' -> throw Failure.unsupported("strptime cannot read weeks here");
            default -> throw Failure.error("'%" + letter + "' is not a directive of strptime");
        };
        return letter == '%' ? accepted : "(?<" + letter + ">" + accepted + ")";
    }

    private Moment moment() {
        return new Moment(day(), time());
    }

    private Day day() {
        int year = field("y") == null ? number("Y", 1900) : 1969 + (number("y", 0) + 31) % 100;
        if (field("j") != null) {
            return new Day(LocalDate.ofYearDay(year, number("j", 1)));
        }
        String monthName = field("b") != null ? field("b") : field("B");
        int month = monthName == null
                ? number("m", 1)
                : MONTHS.indexOf(Ascii.toLowerCase(monthName.substring(0, 3))) / 4 + 1;
        return new Day(LocalDate.of(year, month, number("d", 1)));
    }

    private TimeOfDay time() {
        int afternoon = "pm".equalsIgnoreCase(field("p")) ? 12 : 0;
        int hour = field("I") == null ? number("H", 0) : number("I", 0) % 12 + afternoon;
        int nanos = Integer.parseInt(StringUtils.rightPad(Objects.requireNonNullElse(field("f"), ""), 9, '0'));
        String offset = field("z");
        return new TimeOfDay(
                LocalTime.of(hour, number("M", 0), number("S", 0), nanos),
                offset == null ? null : Zone.fixed(ZoneOffset.of(offset)));
    }

    private int number(String directive, int otherwise) {
        String digits = field(directive);
        return digits == null ? otherwise : Integer.parseInt(digits.strip());
    }

    private @Nullable String field(String directive) {
        return expression.contains("(?<" + directive + ">") ? matcher.group(directive) : null;
    }
}
