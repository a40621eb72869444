package dev.costlint.source;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The word that stands in rendered SQL for a value which only a real run has. It is a valid identifier in every
 * dialect, and may end up inside a longer name or a string, in any letter case.
 *
 * @param query for {@link Kind#QUERY}, which of the render's captured queries gave the value
 */
public record Placeholder(Kind kind, int query) {
    public static final Placeholder UNKNOWN = new Placeholder(Kind.UNKNOWN, 0);
    public static final Placeholder CLOCK = new Placeholder(Kind.CLOCK, 0);
    public static final Placeholder RUN_ID = new Placeholder(Kind.RUN_ID, 0);

    private static final Pattern WORD =
            Pattern.compile("costlint_(unknown|clock|run_id|query)_(\\d{1,9})_", Pattern.CASE_INSENSITIVE);

    public enum Kind {
        /** Anything at all: a value, a list of columns, a clause or a query. */
        UNKNOWN,
        /** A value made from the time of the run. */
        CLOCK,
        /** The identifier of the run. */
        RUN_ID,
        /** A part of a query's result. */
        QUERY
    }

    public static Placeholder ofQuery(int query) {
        return new Placeholder(Kind.QUERY, query);
    }

    /** Returns the first placeholder in a name or a string. */
    public static @Nullable Placeholder in(String text) {
        if (!text.contains("costlint_") && !text.contains("COSTLINT_")) {
            return null;
        }
        Matcher word = WORD.matcher(text);
        return word.find()
                ? new Placeholder(Kind.valueOf(word.group(1).toUpperCase(Locale.ROOT)), Integer.parseInt(word.group(2)))
                : null;
    }

    /** Returns the text with each placeholder shown as an ellipsis, for a message. */
    public static String hidden(String text) {
        return in(text) == null ? text : WORD.matcher(text).replaceAll("...");
    }

    /** Returns whether its meaning is known although its value is not, so that printing it loses nothing. */
    public boolean isSymbolic() {
        return kind == Kind.CLOCK || kind == Kind.RUN_ID;
    }

    public String word() {
        return "costlint_" + kind.name().toLowerCase(Locale.ROOT) + "_" + query + "_";
    }
}
