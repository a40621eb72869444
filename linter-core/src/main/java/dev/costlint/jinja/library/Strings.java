package dev.costlint.jinja.library;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Operations on strings that methods and filters share. They keep the sources of the characters that they keep. */
public final class Strings {
    private Strings() {}

    public static String required(Object value) {
        if (!Values.isString(value) && !(value instanceof Unknown)) {
            throw Failure.error("expected a string, not '" + Values.typeName(value) + "'");
        }
        return Values.str(value);
    }

    /** Returns {@code str(value)}, with its sources if it has them. */
    public static Object of(Object value) {
        return value instanceof Text ? value : Values.str(value);
    }

    /** Returns the characters of a string that is about to be read through. */
    public static String read(Object string) {
        String characters = string.toString();
        Ledger.spendCharacters(characters.length());
        return characters;
    }

    /** Searches, and pays for every character compared, since a long needle can make the search quadratic. */
    static int indexOf(String string, String needle, int from) {
        if (needle.length() <= Limits.CHARACTERS_PER_STEP) {
            int found = string.indexOf(needle, from);
            Ledger.spend((long) Math.max(0, (found < 0 ? string.length() : found) - from)
                    * (1 + needle.length() / 4)
                    / Limits.CHARACTERS_PER_STEP);
            return found;
        }
        String head = needle.substring(0, Limits.CHARACTERS_PER_STEP);
        for (int at = indexOf(string, head, from); at >= 0; at = indexOf(string, head, at + 1)) {
            Ledger.spendCharacters(needle.length());
            if (string.startsWith(needle, at)) {
                return at;
            }
        }
        return -1;
    }

    public static String reversed(String string) {
        Ledger.spendCharacters(string.length());
        return new StringBuilder(string).reverse().toString();
    }

    public static String repeat(String string, int count) {
        Ledger.spendCharacters((long) string.length() * Math.max(0, count));
        return string.repeat(Math.max(0, count));
    }

    /** Returns the stretches between ascending offsets, taken in pairs. */
    public static List<Object> cut(Object string, int... bounds) {
        Ledger.spendItems(bounds.length / 2);
        if (string instanceof Text text) {
            return new ArrayList<>(text.slices(bounds));
        }
        List<Object> parts = new ArrayList<>(bounds.length / 2);
        for (int i = 0; i < bounds.length; i += 2) {
            parts.add(((String) string).substring(bounds[i], bounds[i + 1]));
        }
        return parts;
    }

    public static Object strip(Object string, @Nullable Object characters, boolean left, boolean right) {
        String text = read(string);
        String stripped = characters == null ? null : required(characters);
        int start = 0;
        int end = text.length();
        while (left && start < end && isAmong(text.charAt(start), stripped)) {
            start++;
        }
        while (right && end > start && isAmong(text.charAt(end - 1), stripped)) {
            end--;
        }
        Ledger.spend((text.length() - (end - start)) / 8);
        return end - start == text.length() ? string : cut(string, start, end).get(0);
    }

    private static boolean isAmong(char character, @Nullable String characters) {
        return characters == null ? Text.isSpace(character) : indexOf(characters, String.valueOf(character), 0) >= 0;
    }

    public static Object replace(Call call, Object string, String old, Object replacement, int count) {
        List<Object> parts = cut(string, Splitting.at(read(string), old, count));
        return parts.size() == 1 ? string : join(call, replacement, parts);
    }

    public static Text join(Call call, Object separator, List<Object> items) {
        Concatenation joined = new Concatenation(call);
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                joined.add(separator);
            }
            joined.add(items.get(i));
        }
        return joined.build();
    }

    public static Object lower(Object string) {
        return respelled(string, read(string).toLowerCase(Locale.ROOT));
    }

    public static Object upper(Object string) {
        return respelled(string, read(string).toUpperCase(Locale.ROOT));
    }

    public static Object capitalize(Object string) {
        return recased(string, previous -> previous < 0);
    }

    /** Returns it in lower case, but with a capital after each character that passes a test: at the start, -1. */
    public static Object recased(Object string, IntPredicate startsWord) {
        String text = string.toString();
        Ledger.spend(text.length() / 8);
        StringBuilder out = new StringBuilder(text.length());
        int previous = -1;
        for (int at = 0; at < text.length(); at += Character.charCount(previous)) {
            int point = text.codePointAt(at);
            out.appendCodePoint(
                    startsWord.test(previous) ? Character.toTitleCase(point) : Character.toLowerCase(point));
            previous = point;
        }
        return respelled(string, out.toString());
    }

    private static Object respelled(Object string, String other) {
        return string instanceof Text text && text.length() == other.length() ? text.respelled(other) : other;
    }

    /** Pads to a width, where the alignment is {@code <}, {@code >} or {@code ^}. */
    static String pad(String string, int width, String fill, char alignment) {
        int missing = Math.max(0, Math.max(0, width) - Values.length(string));
        int before = alignment == '<' ? 0 : alignment == '>' ? missing : missing / 2;
        return repeat(fill, before) + string + repeat(fill, missing - before);
    }

    /** Centres as {@code str.center} does, which differs from a format in where an odd space goes. */
    public static String center(String string, int width, String fill) {
        boolean oddGoesLeft = width % 2 == 1 && Values.length(string) % 2 == 0 && width > Values.length(string);
        return pad(oddGoesLeft ? fill + string : string, width, fill, '^');
    }
}
