package dev.costlint.jinja.syntax;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.TemplateException;
import org.jspecify.annotations.Nullable;

/** Finds where markup starts and ends by jinja2's rules, under which brackets and strings hide a closing delimiter. */
public final class Delimiters {
    private final Source source;
    private final String text;
    private final int end;
    private int at;
    private @Nullable Markup openRaw;

    public Delimiters(Source source, int start, int end) {
        this.source = source;
        this.text = source.text();
        this.at = start;
        this.end = end;
    }

    /** Returns the first opening delimiter in a range, or -1. */
    public static int opening(String text, int start, int end) {
        for (int at = text.indexOf('{', start); at >= 0 && at + 1 < end; at = text.indexOf('{', at + 1)) {
            char next = text.charAt(at + 1);
            if (next == '{' || next == '%' || next == '#') {
                return at;
            }
        }
        return -1;
    }

    /** Returns the next markup, or null. After a fault it goes on behind the opening delimiter. */
    public @Nullable Markup next() {
        Markup raw = openRaw;
        openRaw = null;
        int start = raw == null ? opening(text, at, end) : endOfRaw(raw);
        if (start < 0) {
            return null;
        }
        at = start + 2;
        Markup markup = read(start);
        at = markup.end();
        if (markup.name().equals("raw") && source.skipSpace(markup.codeStart(), end) == markup.codeEnd()) {
            openRaw = markup;
        }
        return markup;
    }

    private Markup read(int start) {
        char opener = text.charAt(start + 1);
        int inner = skipSign(start + 2);
        int close = opener == '#' ? text.indexOf("#}", inner) : closing(start, inner, opener == '%' ? '%' : '}');
        if (close < 0 || close + 2 > end) {
            throw unclosed("'{" + opener + "' is never closed", start, start + 2, opener == '#' && inner == end);
        }
        char sign = close > inner ? text.charAt(close - 1) : ' ';
        int codeEnd = sign == '-' || (sign == '+' && opener != '{') ? close - 1 : close;
        boolean trimsBefore = text.charAt(start + 2) == '-';
        if (opener == '#') {
            return new Markup(Markup.Kind.COMMENT, "", start, close + 2, inner, codeEnd, trimsBefore, sign == '-');
        }
        int first = source.skipSpace(inner, codeEnd);
        int codeStart = opener == '%' ? source.skipName(first, codeEnd) : first;
        if (first == (opener == '%' ? codeStart : codeEnd)) {
            throw source.error(opener == '%' ? "expected a tag's name" : "expected an expression", start, close + 2);
        }
        Markup.Kind kind = opener == '%' ? Markup.Kind.TAG : Markup.Kind.EXPRESSION;
        String name = text.substring(first, codeStart);
        return new Markup(kind, name, start, close + 2, codeStart, codeEnd, trimsBefore, sign == '-');
    }

    private int skipSign(int offset) {
        return offset < end && (text.charAt(offset) == '-' || text.charAt(offset) == '+') ? offset + 1 : offset;
    }

    private int closing(int start, int inner, char closer) {
        StringBuilder expected = new StringBuilder();
        for (int i = inner; i + 1 < end; i++) {
            char c = text.charAt(i);
            if (c == closer && expected.length() == 0 && text.charAt(i + 1) == '}') {
                return i;
            }
            switch (c) {
                case '\'', '"' -> i = source.skipString(i, end) - 1;
                case '(', '[', '{' -> {
                    if (expected.append(c == '(' ? ')' : c == '[' ? ']' : '}').length() > Limits.NESTING) {
                        throw source.tooDeep("brackets", start, i + 1);
                    }
                }
                case ')', ']', '}' -> {
                    int last = expected.length() - 1;
                    if (last < 0 || expected.charAt(last) != c) {
                        String wanted = last < 0 ? closer + "}" : expected.substring(last);
                        throw source.error("expected '" + wanted + "' but found '" + c + "'", i, i + 1);
                    }
                    expected.setLength(last);
                }
                default -> {}
            }
        }
        return -1;
    }

    private int endOfRaw(Markup raw) {
        for (int tag = text.indexOf("{%", at); tag >= 0 && tag < end; tag = text.indexOf("{%", tag + 2)) {
            int name = source.skipSpace(skipSign(tag + 2), end);
            if (text.startsWith("endraw", name)
                    && text.startsWith("%}", skipSign(source.skipSpace(name + "endraw".length(), end)))) {
                return tag;
            }
        }
        int body = raw.trimsAfter() ? source.skipSpace(at, end) : at;
        throw unclosed("'raw' is never closed by 'endraw'", raw.start(), raw.end(), body == end);
    }

    /** jinja2 overlooks a comment or raw block that opens at the very end, so that is no sure syntax error. */
    private TemplateException unclosed(String message, int start, int openingEnd, boolean overlooked) {
        TemplateException.Kind kind = overlooked ? TemplateException.Kind.UNSUPPORTED : TemplateException.Kind.SYNTAX;
        return new TemplateException(kind, message, source.place(start, openingEnd));
    }
}
