package dev.costlint.sql.lex;

import java.util.Arrays;
import java.util.Locale;

/** Remembers the recent words of a text, so that one that comes again is not copied, folded and hashed again. */
final class Spellings {
    private static final int SLOTS = 256;

    private final String sql;
    private final char[] chars;
    private final int[] starts = new int[SLOTS];
    private final int[] ends = new int[SLOTS];
    private final String[] words = new String[SLOTS];

    Spellings(String sql, char[] chars) {
        this.sql = sql;
        this.chars = chars;
    }

    String lowerCase(int start, int end) {
        int length = end - start;
        int slot =
                (((chars[start] * 31 + chars[start + length / 2]) * 31 + chars[end - 1]) * 31 + length) & (SLOTS - 1);
        if (!Arrays.equals(chars, start, end, chars, starts[slot], ends[slot])) {
            starts[slot] = start;
            ends[slot] = end;
            words[slot] = sql.substring(start, end).toLowerCase(Locale.ROOT);
        }
        return words[slot];
    }
}
