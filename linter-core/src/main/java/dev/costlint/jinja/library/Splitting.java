package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Text;
import java.util.Arrays;

/** Finds the parts of a string, as offsets in pairs. A negative count of cuts means any number. */
public final class Splitting {
    private static final String LINE_BREAKS = "\n\r\013\f\034\035\036\u0085\u2028\u2029";

    private int[] bounds = new int[8];
    private int size;

    private Splitting() {}

    /** Cuts at a separator. An empty one is found before each character and at the end. */
    public static int[] at(String text, String separator, int cuts) {
        Splitting parts = new Splitting();
        int start = 0;
        for (int from = 0; parts.size / 2 != cuts && from <= text.length(); ) {
            int found = Strings.indexOf(text, separator, from);
            if (found < 0) {
                break;
            }
            parts.add(start, found);
            start = found + separator.length();
            from = separator.isEmpty()
                    ? start + (start < text.length() ? Character.charCount(text.codePointAt(start)) : 1)
                    : start;
        }
        parts.add(start, text.length());
        return parts.toArray();
    }

    static int[] words(String text, int cuts) {
        Splitting parts = new Splitting();
        for (int at = 0; at < text.length(); at++) {
            if (!Text.isSpace(text.charAt(at))) {
                int start = at;
                while (at < text.length() && (parts.size / 2 == cuts || !Text.isSpace(text.charAt(at)))) {
                    at++;
                }
                parts.add(start, at);
            }
        }
        return parts.toArray();
    }

    public static int[] lines(String text, boolean keepEnds) {
        Splitting parts = new Splitting();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            while (end < text.length() && LINE_BREAKS.indexOf(text.charAt(end)) < 0) {
                end++;
            }
            int next = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
            parts.add(start, keepEnds ? next : end);
            start = next;
        }
        return parts.toArray();
    }

    /** Turns the parts of a reversed string into those of the string itself. */
    static int[] mirrored(int[] bounds, int length) {
        int[] mirrored = new int[bounds.length];
        for (int i = 0; i < bounds.length; i++) {
            mirrored[bounds.length - 1 - i] = length - bounds[i];
        }
        return mirrored;
    }

    private void add(int start, int end) {
        if (size == bounds.length) {
            Ledger.checkItems(size / 2);
            bounds = Arrays.copyOf(bounds, size * 2);
        }
        bounds[size++] = start;
        bounds[size++] = end;
    }

    private int[] toArray() {
        return Arrays.copyOf(bounds, size);
    }
}
