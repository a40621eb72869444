package dev.costlint.jinja.syntax;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Text;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * A text that is being parsed.
 *
 * @param whole for a string that stands in no file exactly so, the one place where all of it is said to be
 */
public record Source(String path, String text, @Nullable Place whole) {
    public static Source of(SourceFile file) {
        return new Source(file.path(), file.text(), null);
    }

    public Place place(int start, int end) {
        return whole == null ? new Place(path, start, end) : whole;
    }

    public TemplateException error(String message, int start, int end) {
        return new TemplateException(TemplateException.Kind.SYNTAX, message, place(start, end));
    }

    public TemplateException located(Failure failure, int start, int end) {
        return new TemplateException(failure.kind(), failure.getMessage(), place(start, end));
    }

    public TemplateException tooDeep(String what, int start, int end) {
        return located(Failure.limit("the nesting of " + what, Limits.NESTING, "levels"), start, end);
    }

    /** Returns the first offset from {@code start} that holds no white space, or {@code end}. */
    public int skipSpace(int start, int end) {
        int at = start;
        while (at < end && Text.isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Returns where the range ends without its trailing white space. */
    public int skipSpaceBack(int start, int end) {
        int at = end;
        while (at > start && Text.isSpace(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    /** Returns the end of the name that starts at an offset, or that offset where none does. */
    public int skipName(int start, int end) {
        int at = start;
        while (at < end && isNamePart(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isNamePart(char c) {
        return c < 0x80
                ? (c >= 'a' && c <= 'z') || c == '_' || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')
                : Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }

    /** Returns the end of the string literal that starts at an offset. */
    int skipString(int start, int end) {
        char quote = text.charAt(start);
        for (int at = start + 1; at < end; at++) {
            char c = text.charAt(at);
            if (c == quote) {
                return at + 1;
            } else if (c == '\\') {
                at++;
            }
        }
        throw error("the string is never closed", start, start + 1);
    }
}
