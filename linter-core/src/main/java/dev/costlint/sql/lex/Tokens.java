package dev.costlint.sql.lex;

import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The tokens of a text, by index. An index outside them is a token of kind {@code NONE}, so looking ahead is safe. */
public final class Tokens {
    public enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        SYMBOL,
        NONE
    }

    private final String sql;
    private final List<Span> comments = new ArrayList<>();
    private int count;
    private Kind[] kinds = new Kind[256];
    private String[] texts = new String[256];
    private String[] keys = new String[256];
    private int[] starts = new int[256];
    private int[] ends = new int[256];
    private int[] lasts = new int[256];
    private boolean holdsPlaceholders;

    Tokens(String sql) {
        this.sql = sql;
    }

    void add(Kind kind, String text, int start, int end) {
        if (count == kinds.length) {
            int capacity = count * 2;
            kinds = Arrays.copyOf(kinds, capacity);
            texts = Arrays.copyOf(texts, capacity);
            keys = Arrays.copyOf(keys, capacity);
            starts = Arrays.copyOf(starts, capacity);
            ends = Arrays.copyOf(ends, capacity);
            lasts = Arrays.copyOf(lasts, capacity);
        }
        kinds[count] = kind;
        texts[count] = text;
        keys[count] = kind == Kind.WORD || kind == Kind.SYMBOL ? text : "";
        starts[count] = start;
        ends[count] = end;
        lasts[count] = count;
        count++;
    }

    void addComment(int start, int end) {
        comments.add(new Span(start, end));
    }

    void pair(int open, int close) {
        lasts[open] = close;
    }

    void demoteToName(int index) {
        if (kind(index) == Kind.WORD) {
            keys[index] = "";
        }
    }

    void finish() {
        holdsPlaceholders = Placeholder.in(sql) != null;
    }

    public int count() {
        return count;
    }

    public List<Span> comments() {
        return comments;
    }

    public Kind kind(int index) {
        return index >= 0 && index < count ? kinds[index] : Kind.NONE;
    }

    /** Returns a name in lower case and without quotes, a string's value, or else the token as written. */
    public String text(int index) {
        return index >= 0 && index < count ? texts[index] : "";
    }

    /** Returns the text of a symbol or of a word that may be a keyword, and otherwise an empty string. */
    public String key(int index) {
        return index >= 0 && index < count ? keys[index] : "";
    }

    public boolean is(int index, String key) {
        return key(index).equals(key);
    }

    public boolean is(int index, String first, String second) {
        return is(index, first) && is(index + 1, second);
    }

    public boolean isName(int index) {
        Kind kind = kind(index);
        return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
    }

    /** Returns a token's text, with any suffix that a number has. */
    public String spelling(int index) {
        return kind(index) == Kind.NUMBER
                ? sql.substring(starts[index], ends[index]).toLowerCase(Locale.ROOT)
                : text(index);
    }

    public boolean isBackticked(int index) {
        return kind(index) == Kind.QUOTED_NAME && sql.charAt(starts[index]) == '`';
    }

    /** Returns whether nothing stands between a token and the one before it. */
    public boolean touchesPrevious(int index) {
        return index > 0 && index < count && ends[index - 1] == starts[index];
    }

    /** Returns the index after a token, or after its partner if it opens a bracket. */
    public int after(int index) {
        return (index < count ? lasts[index] : index) + 1;
    }

    /** Returns what is between a bracket and its partner. */
    public Range inside(int open) {
        return new Range(open + 1, after(open) - 1);
    }

    /** Returns the first index of a key outside brackets, or else the end. */
    public int find(String key, int from, int to) {
        int index = from;
        while (index < to && !keys[index].equals(key)) {
            index = lasts[index] + 1;
        }
        return Math.min(index, to);
    }

    /** Cuts a range at a key outside brackets, and leaves out the empty parts. */
    public List<Range> split(Range range, String key) {
        List<Range> parts = new ArrayList<>();
        for (int from = range.from(); from < range.to(); ) {
            int end = find(key, from, range.to());
            if (end > from) {
                parts.add(new Range(from, end));
            }
            from = end + 1;
        }
        return parts;
    }

    /** Returns the first token of each item of a list in brackets, or the one name that stands in its place. */
    public List<String> names(int index) {
        if (!is(index, "(")) {
            return List.of(text(index));
        }
        List<String> names = new ArrayList<>();
        for (Range item : split(inside(index), ",")) {
            names.add(text(item.from()));
        }
        return names;
    }

    public @Nullable Placeholder placeholder(int index) {
        return holdsPlaceholders ? Placeholder.in(text(index)) : null;
    }

    /** Returns whether a token is made of placeholders alone, and so may stand for any stretch of SQL. */
    public boolean isHole(int index) {
        Placeholder placeholder = placeholder(index);
        return placeholder != null
                && !placeholder.isSymbolic()
                && kinds[index] == Kind.WORD
                && !keys[index].isEmpty()
                && Placeholder.hidden(texts[index]).replace(".", "").isEmpty();
    }

    public int start(int index) {
        return index < count ? starts[index] : sql.length();
    }

    public int end(int index) {
        return index < count ? ends[index] : sql.length();
    }

    public Span span(int from, int to) {
        return new Span(start(from), to > from ? end(to - 1) : start(from));
    }

    public Span span(Range range) {
        return span(range.from(), range.to());
    }

    /** Returns the tokens that start within a span. */
    public Range range(Span span) {
        return new Range(firstFrom(span.start()), firstFrom(span.end()));
    }

    private int firstFrom(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        return found >= 0 ? found : -found - 1;
    }
}
