package dev.costlint.jinja.syntax;

import dev.costlint.jinja.TemplateException;
import dev.costlint.source.Place;

/** The tokens of one tag or expression, read one at a time. */
public final class Tokens {
    enum Kind {
        NAME,
        STRING,
        NUMBER,
        OPERATOR,
        END
    }

    private final Source source;
    private final String code;
    private final int limit;
    private Kind kind = Kind.END;
    private String word = "";
    private Object value = "";
    private int start;
    private int end;
    private int previousEnd;

    Tokens(Source source, Markup markup) {
        this.source = source;
        this.code = source.text();
        this.limit = markup.codeEnd();
        this.end = markup.codeStart();
        advance();
    }

    /** Returns whether the token is this name or operator. */
    public boolean is(String expected) {
        return word.equals(expected);
    }

    public boolean isEnd() {
        return kind == Kind.END;
    }

    /** Passes the token if it is this name or operator. */
    public boolean skip(String expected) {
        boolean found = is(expected);
        if (found) {
            advance();
        }
        return found;
    }

    public void expect(String expected) {
        if (!skip(expected)) {
            throw unexpected("'" + expected + "'");
        }
    }

    public String expectName() {
        if (kind != Kind.NAME) {
            throw unexpected("a name");
        }
        String name = word;
        advance();
        return name;
    }

    public void expectEnd() {
        if (!isEnd()) {
            throw unexpected("the closing delimiter");
        }
    }

    /** Expects the end of a tag that opens a block, where a colon is allowed as in Python. */
    public void expectBlockStart() {
        skip(":");
        expectEnd();
    }

    public TemplateException unexpected(String expected) {
        // A string is not quoted back, since it may be long or secret.
        String found = isEnd() ? "the closing delimiter" : word.isEmpty() ? "a literal" : "'" + word + "'";
        return error("expected " + expected + " but found " + found);
    }

    public TemplateException error(String message) {
        return source.error(message, start, isEnd() ? start + 1 : end);
    }

    Kind kind() {
        return kind;
    }

    /** Returns the name or operator, and nothing for any other token. */
    String word() {
        return word;
    }

    Object value() {
        return value;
    }

    int start() {
        return start;
    }

    /** Returns the range from an offset to the end of the last token passed. */
    Place since(int from) {
        return source.place(from, Math.max(from, previousEnd));
    }

    /** Returns whether the token is the name of a keyword argument. */
    boolean isKeyword() {
        int next = source.skipSpace(end, limit);
        return kind == Kind.NAME && charAt(next) == '=' && charAt(next + 1) != '=';
    }

    boolean isFollowedBy(String name) {
        int next = source.skipSpace(end, limit);
        return code.startsWith(name, next) && source.skipName(next, limit) == next + name.length();
    }

    void advance() {
        previousEnd = end;
        start = source.skipSpace(end, limit);
        word = "";
        char c = charAt(start);
        if (start >= limit) {
            kind = Kind.END;
            end = start;
        } else if (c == '\'' || c == '"') {
            kind = Kind.STRING;
            end = source.skipString(start, limit);
            value = Literals.string(source, start, end);
        } else if (c >= '0' && c <= '9') {
            kind = Kind.NUMBER;
            readNumber();
        } else {
            end = source.skipName(start, limit);
            kind = end > start ? Kind.NAME : Kind.OPERATOR;
            word = end > start ? code.substring(start, end) : operator(c, charAt(start + 1));
            end = start + word.length();
        }
    }

    private String operator(char c, char next) {
        return switch (c) {
            case '(' -> "(";
            case ')' -> ")";
            case ',' -> ",";
            case '.' -> ".";
            case '=' -> next == '=' ? "==" : "=";
            case '<' -> next == '=' ? "<=" : "<";
            case '>' -> next == '=' ? ">=" : ">";
            case '*' -> next == '*' ? "**" : "*";
            case '/' -> next == '/' ? "//" : "/";
            case '[', ']', '{', '}', '+', '-', '%', '~', '|', ':', ';' -> String.valueOf(c);
            default -> {
                if (c == '!' && next == '=') {
                    yield "!=";
                }
                throw source.error("unexpected character '" + c + "'", start, start + 1);
            }
        };
    }

    private void readNumber() {
        int prefix = charAt(start) == '0' ? "box".indexOf(Character.toLowerCase(charAt(start + 1))) : -1;
        int radix = prefix < 0 ? 10 : prefix == 0 ? 2 : prefix * 8;
        if (radix != 10 && skipDigits(start + 2, radix) > start + 2) {
            end = skipDigits(start + 2, radix);
            value = Literals.integer(source, start, end, radix);
            return;
        }
        int whole = skipDigits(start, 10);
        // After a dot, as in rows.0.1, a number is an index and has no fraction.
        end = code.charAt(start - 1) == '.' ? whole : skipExponent(skipFraction(whole));
        value = end == whole
                ? Literals.integer(source, start, end, 10)
                : Double.valueOf(code.substring(start, end).replace("_", ""));
    }

    private int skipFraction(int at) {
        return charAt(at) == '.' && isDigit(at + 1, 10) ? skipDigits(at + 1, 10) : at;
    }

    private int skipExponent(int at) {
        int digits = charAt(at + 1) == '+' || charAt(at + 1) == '-' ? at + 2 : at + 1;
        return (charAt(at) == 'e' || charAt(at) == 'E') && isDigit(digits, 10) ? skipDigits(digits, 10) : at;
    }

    private int skipDigits(int from, int radix) {
        int at = from;
        while (isDigit(at, radix) || (charAt(at) == '_' && isDigit(at + 1, radix))) {
            at++;
        }
        return at;
    }

    private boolean isDigit(int at, int radix) {
        return charAt(at) < 0x80 && Character.digit(charAt(at), radix) >= 0;
    }

    private char charAt(int at) {
        return at < limit ? code.charAt(at) : ' ';
    }
}
