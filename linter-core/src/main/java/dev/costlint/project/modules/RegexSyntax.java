package dev.costlint.project.modules;

import dev.costlint.jinja.value.Failure;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Translates a regular expression from Python's syntax to Java's. */
final class RegexSyntax {
    /** The letter of each flag, at the number of its bit. */
    static final String FLAG_LETTERS = "tiLmsux?a";

    /**
     * Matches nothing, but asks the text for its length. It marks each place where a pattern could branch or repeat
     * without reading a character, so that {@link MeteredText} counts that work too.
     */
    private static final String METER = "(?=)";

    private static final Pattern QUANTIFIER = Pattern.compile("(?:[*+?]|\\{(?:\\d+|\\d*,\\d*)})[?+]?");
    private static final Pattern GROUP_START = Pattern.compile(
            "\\((?:\\?(?:P<(?<name>\\w+)>|P=(?<again>\\w+)\\)|(?<comment>#[^)]*\\))|(?<global>[aiLmsux]+)\\)"
                    + "|(?<plain>[ims]*(?:-[ims]+)?:|<?[=!]|>)))?");
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:(?<octal>0[0-7]{0,2}|[0-3][0-7]{2})|(?<group>\\d\\d?)|U(?<wide>\\p{XDigit}{8})|.)", Pattern.DOTALL);

    private final String source;
    private final StringBuilder java = new StringBuilder();
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private int flags;
    private int groups;
    private int at;
    private boolean repeatable;

    private RegexSyntax(String source, int flags) {
        this.source = source;
        this.flags = flags;
    }

    static Regex compile(String source, int flags) {
        Regex.checkLength(source);
        RegexSyntax syntax = new RegexSyntax(source, flags);
        while (syntax.at < source.length()) {
            syntax.translateNext();
        }
        try {
            return new Regex(source, Pattern.compile(syntax.java.toString(), syntax.javaFlags()), syntax.names);
        } catch (PatternSyntaxException fault) {
            throw syntax.invalid(fault.getDescription());
        }
    }

    /** Returns a pattern that matches one character, inside a class or outside. */
    static String literal(char character) {
        return character < 128 && !Character.isLetterOrDigit(character) ? "\\" + character : String.valueOf(character);
    }

    private int javaFlags() {
        return Pattern.UNIX_LINES
                | (has('a') ? 0 : Pattern.UNICODE_CHARACTER_CLASS)
                | (has('i') ? Pattern.CASE_INSENSITIVE : 0)
                | (has('m') ? Pattern.MULTILINE : 0)
                | (has('s') ? Pattern.DOTALL : 0);
    }

    private boolean has(char flag) {
        return (flags & (1 << FLAG_LETTERS.indexOf(flag))) != 0;
    }

    private void translateNext() {
        char next = source.charAt(at);
        if (has('x') && (next == '#' || Character.isWhitespace(next))) {
            at = next == '#' ? (source + "\n").indexOf('\n', at) : at + 1;
            return;
        }
        Matcher quantifier = take(QUANTIFIER);
        if (quantifier != null) {
            if (!repeatable) {
                throw invalid("nothing to repeat");
            }
            emit(quantifier.group().replace("{,", "{0,") + METER, false);
        } else if (next == '(') {
            openGroup();
        } else if (next == '\\') {
            escape(false);
        } else {
            at++;
            switch (next) {
                case '[' -> characterClass();
                case ')' -> emit(METER + ")", true);
                case '|' -> emit(METER + "|" + METER, false);
                // Java's own does not match after a last line break.
                case '^' -> emit((has('m') ? "(?<![^\\n])" : "^") + METER, false);
                case '$' -> emit("$" + METER, false);
                case '.' -> emit(".", true);
                default -> emit(literal(next), true);
            }
        }
    }

    private void openGroup() {
        Matcher start = Objects.requireNonNull(take(GROUP_START));
        if (start.group("again") != null) {
            backReference(names.getOrDefault(start.group("again"), 0));
        } else if (start.group("global") != null) {
            for (char letter : start.group("global").toCharArray()) {
                flags |= 1 << FLAG_LETTERS.indexOf(letter);
            }
        } else if (start.group("plain") != null) {
            emit(start.group(), false);
        } else if (start.group("comment") == null) {
            if (source.startsWith("?", at)) {
                throw Failure.unsupported(
                        "the regular expression '" + source + "' has a kind of group that is not read");
            }
            groups++;
            if (start.group("name") != null) {
                names.put(start.group("name"), groups);
            }
            emit("(", false);
        }
    }

    private void backReference(int group) {
        if (group < 1 || group > groups) {
            throw invalid("a reference to no group");
        }
        emit("(?:\\" + group + METER + ")", true);
    }

    private void characterClass() {
        java.append('[');
        if (source.startsWith("^", at)) {
            java.append(source.charAt(at++));
        }
        for (int first = at; at == first || !source.startsWith("]", at); ) {
            if (at == source.length()) {
                throw invalid("a character class is not closed");
            } else if (source.charAt(at) == '\\') {
                escape(true);
            } else {
                char next = source.charAt(at++);
                java.append(next == '-' ? "-" : literal(next));
            }
        }
        at++;
        emit("]", true);
    }

    private void escape(boolean inClass) {
        Matcher escape = take(ESCAPE);
        if (escape == null) {
            throw invalid("it ends in a backslash");
        }
        char letter = escape.group().charAt(1);
        if (escape.group("octal") != null || (inClass && escape.group("group") != null)) {
            emit("\\0" + escape.group().substring(1), true);
        } else if (escape.group("group") != null) {
            backReference(Integer.parseInt(escape.group("group")));
        } else if (escape.group("wide") != null) {
            emit("\\x{" + escape.group("wide") + "}", true);
        } else if (letter == 'v' || (letter == 'b' && inClass)) {
            emit(letter == 'v' ? "\\x0B" : "\\x08", true);
        } else if (!inClass && "AZbB".indexOf(letter) >= 0) {
            emit((letter == 'Z' ? "\\z" : escape.group()) + METER, false);
        } else if (letter < 128 && Character.isLetter(letter) && "adDfnrsStuwWx".indexOf(letter) < 0) {
            throw invalid("bad escape " + escape.group());
        } else {
            emit(escape.group(), true);
        }
    }

    private @Nullable Matcher take(Pattern token) {
        Matcher matcher = token.matcher(source).region(at, source.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }

    private void emit(String translation, boolean canRepeat) {
        java.append(translation);
        repeatable = canRepeat;
    }

    private Failure invalid(String why) {
        return Failure.error("the regular expression '" + source + "' is invalid: " + why);
    }
}
