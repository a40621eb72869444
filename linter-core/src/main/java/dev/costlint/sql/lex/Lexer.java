package dev.costlint.sql.lex;

import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import java.util.Locale;
import java.util.Set;

/** Reads the tokens of one text. */
public final class Lexer {
    /** The most tokens that a text may have. */
    public static final int MAX_TOKENS = 2_000_000;

    /** The operators of more than one character, each before those that it starts with. */
    private static final String[] OPERATORS = {
        "::", "<->>>", "<<<->", "<<->>", "<<#>>", "<->>", "<<->", "<<%", "%>>", "<+>", "&&&", "&<|", "<<|", "|&>",
        "|>>", "|=|", "~=", "<=>", "<=", ">=", "<>", "!=", "||", "=>", "->>", "->", "==", ":=", "#>>", "#>", "#-",
        "<->", "<#>", "^=", "|>", "&&", "@>", "<@", "@@", "@?", "?|", "?&", "?::", "!~~*", "!~~", "!~*", "!~", "~~*",
        "~~~", "~~", "~*", "<<=", ">>=", "<<", ">>", "**", "//", "^@", "<%", "%>", "-|-", "&<", "&>"
    };

    private static final Set<String> STRING_PREFIXES = Set.of("r", "b", "rb", "br", "e", "n", "x");
    private static final Set<String> NUMBER_SUFFIXES = Set.of("l", "s", "y", "d", "f", "bd");
    private static final Set<String> WORDS_AFTER_NUMBERS =
            Set.of("as", "and", "or", "when", "then", "else", "end", "from", "union");

    private final String sql;
    private final char[] chars;
    private final Warehouse warehouse;
    private final Tokens tokens;
    private final Brackets brackets;
    private final Spellings spellings;
    private final boolean doubleQuotedStrings;
    private boolean sawBackticks;
    private int at;

    private Lexer(String sql, Warehouse warehouse, boolean doubleQuotedStrings) {
        this.doubleQuotedStrings = doubleQuotedStrings;
        this.sql = sql;
        this.chars = sql.toCharArray();
        this.warehouse = warehouse;
        this.tokens = new Tokens(sql);
        this.spellings = new Spellings(sql, chars);
        this.brackets = new Brackets(sql, tokens);
    }

    public static Tokens read(String sql, Warehouse warehouse) throws UnreadableException {
        Lexer lexer = new Lexer(sql, warehouse, warehouse.has(Syntax.DOUBLE_QUOTED_STRINGS));
        Tokens tokens = lexer.read();
        // Each dialect that quotes names with backticks has double quotes for strings.
        boolean misread = !warehouse.isKnown() && lexer.sawBackticks;
        return misread ? new Lexer(sql, warehouse, true).read() : tokens;
    }

    private Tokens read() throws UnreadableException {
        int length = sql.length();
        while (at < length) {
            char c = chars[at];
            if (c <= ' ' || (c > '~' && isWideSpace(c))) {
                at++;
            } else if (tokens.count() == MAX_TOKENS) {
                throw fault("the SQL has more than " + MAX_TOKENS + " tokens", at);
            } else {
                token(c);
            }
        }
        brackets.requireClosed();
        tokens.finish();
        return tokens;
    }

    private void token(char c) throws UnreadableException {
        char next = charAt(at + 1);
        if (isDigit(c) || (c == '.' && isDigit(next) && !followsName())) {
            number();
        } else if (c == '$' && warehouse.has(Syntax.DOLLAR_QUOTED_STRINGS) && dollarTagEnd() > 0) {
            dollarString();
        } else if (c == '$' && next == '{' && variableEnd() > 0) {
            int start = at;
            at = variableEnd();
            addWord(sql.substring(start, at).toLowerCase(Locale.ROOT), start);
        } else if (isWordPart(c)) {
            word();
        } else if (startsString(c)) {
            string(at, warehouse.has(Syntax.BACKSLASH_ESCAPES), false);
        } else if (c == '"' || c == '`') {
            quotedName(c);
        } else if ((c == '-' && next == '-')
                || (c == '#' && warehouse.has(Syntax.HASH_COMMENTS))
                || (c == '/' && next == '/' && warehouse.has(Syntax.SLASH_COMMENTS))) {
            lineComment();
        } else if (c == '/' && next == '*') {
            blockComment();
        } else {
            symbol(c, next);
        }
    }

    private void word() throws UnreadableException {
        int start = at;
        skipWord();
        String word = spellings.lowerCase(start, at);
        if (startsString(charAt(at)) && STRING_PREFIXES.contains(word)) {
            boolean raw = word.contains("r");
            string(start, word.equals("e") || warehouse.has(Syntax.BACKSLASH_ESCAPES), raw);
        } else if (word.equals("u") && charAt(at) == '&' && (charAt(at + 1) == '\'' || charAt(at + 1) == '"')) {
            at++;
        } else {
            addWord(word, start);
        }
    }

    private void addWord(String word, int start) throws UnreadableException {
        int index = tokens.count();
        tokens.add(Kind.WORD, word, start, at);
        if (tokens.is(index - 1, ".") || (charAt(at) == '.' && !isDigit(charAt(at + 1))) || isPathKey(index)) {
            tokens.demoteToName(index);
        } else {
            brackets.word(word);
        }
    }

    private boolean isPathKey(int index) {
        return tokens.is(index - 1, ":")
                && warehouse.has(Syntax.COLON_PATHS)
                && tokens.touchesPrevious(index)
                && tokens.kind(index - 2) != Kind.STRING
                && tokens.kind(index - 2) != Kind.NUMBER;
    }

    private void number() throws UnreadableException {
        int start = at;
        if (sql.startsWith("0x", at) || sql.startsWith("0X", at)) {
            skipWord();
            tokens.add(Kind.NUMBER, sql.substring(start, at), start, at);
            return;
        }
        skipDigits();
        if (charAt(at) == '.' && !tokens.is(tokens.count() - 1, ".")) {
            at++;
            skipDigits();
        }
        int exponent = charAt(at + 1) == '-' || charAt(at + 1) == '+' ? at + 2 : at + 1;
        if ((charAt(at) == 'e' || charAt(at) == 'E') && isDigit(charAt(exponent))) {
            at = exponent;
            skipDigits();
        }
        int digitsEnd = at;
        skipWord();
        String suffix = at == digitsEnd ? "" : sql.substring(digitsEnd, at).toLowerCase(Locale.ROOT);
        if (WORDS_AFTER_NUMBERS.contains(suffix)) {
            at = digitsEnd;
        }
        if (at == digitsEnd || NUMBER_SUFFIXES.contains(suffix)) {
            tokens.add(Kind.NUMBER, sql.substring(start, digitsEnd).replace("_", ""), start, at);
        } else {
            addWord(sql.substring(start, at).toLowerCase(Locale.ROOT), start);
        }
    }

    private void string(int start, boolean escapes, boolean raw) throws UnreadableException {
        char quote = chars[at];
        boolean triple =
                warehouse.has(Syntax.TRIPLE_QUOTED_STRINGS) && charAt(at + 1) == quote && charAt(at + 2) == quote;
        // Spark's raw strings end at any quote, while BigQuery's still pair a backslash with what follows.
        boolean pairs = escapes && (!raw || warehouse.has(Syntax.TRIPLE_QUOTED_STRINGS));
        String value = quoted(quote, triple ? 3 : 1, pairs, raw, "string");
        tokens.add(Kind.STRING, value, start, at);
    }

    private void quotedName(char quote) throws UnreadableException {
        int start = at;
        sawBackticks |= quote == '`';
        boolean escapes = quote == '`' && warehouse.has(Syntax.QUOTED_PATHS);
        String name = quoted(quote, 1, escapes, false, "quoted name");
        tokens.add(Kind.QUOTED_NAME, name.toLowerCase(Locale.ROOT), start, at);
    }

    private String quoted(char quote, int width, boolean escapes, boolean raw, String what) throws UnreadableException {
        int start = at;
        StringBuilder value = null;
        at += width;
        int copied = at;
        for (; at < chars.length; at++) {
            char c = chars[at];
            if ((c == '\\' && escapes) || (c == quote && width == 1 && charAt(at + 1) == quote)) {
                char escaped = charAt(at + 1);
                if (!raw && (escaped == '\\' || escaped == '\'' || escaped == '"' || escaped == quote)) {
                    value = (value == null ? new StringBuilder() : value).append(sql, copied, at);
                    copied = at + 1;
                }
                at++;
            } else if (c == quote && (width == 1 || (charAt(at + 1) == quote && charAt(at + 2) == quote))) {
                String rest = sql.substring(copied, at);
                at += width;
                return value == null ? rest : value.append(rest).toString();
            }
        }
        throw fault("this " + what + " is never closed", start);
    }

    /** Returns the offset after the tag that opens a dollar-quoted string here, or else 0. */
    private int dollarTagEnd() {
        int end = at + 1;
        while (charAt(end) != '$' && isWordPart(charAt(end))) {
            end++;
        }
        return charAt(end) == '$' && !isDigit(charAt(at + 1)) ? end + 1 : 0;
    }

    /** Returns the offset after a variable such as <code>${name}</code> here, or else 0. */
    private int variableEnd() {
        int end = at + 2;
        while (isWordPart(charAt(end)) || charAt(end) == '.' || charAt(end) == ':') {
            end++;
        }
        return charAt(end) == '}' ? end + 1 : 0;
    }

    private void dollarString() throws UnreadableException {
        int start = at;
        String tag = sql.substring(start, dollarTagEnd());
        int close = sql.indexOf(tag, start + tag.length());
        if (close < 0) {
            throw fault("this string is never closed", start);
        }
        at = close + tag.length();
        tokens.add(Kind.STRING, sql.substring(start + tag.length(), close), start, at);
    }

    private void lineComment() {
        int start = at;
        while (at < chars.length && chars[at] != '\n' && chars[at] != '\r') {
            at++;
        }
        tokens.addComment(start, at);
    }

    private void blockComment() throws UnreadableException {
        int start = at;
        boolean nests = warehouse.has(Syntax.NESTED_COMMENTS);
        at += 2;
        for (int depth = 1; depth > 0; at++) {
            if (at >= chars.length) {
                throw fault("this comment is never closed", start);
            }
            char c = chars[at];
            if (c == '*' && charAt(at + 1) == '/') {
                depth--;
                at++;
            } else if (nests && c == '/' && charAt(at + 1) == '*') {
                depth++;
                at++;
            }
        }
        tokens.addComment(start, at);
    }

    private void symbol(char c, char next) throws UnreadableException {
        String symbol = switch (c) {
            case ',' -> ",";
            case '.' -> ".";
            case '(' -> "(";
            case ')' -> ")";
            default -> next <= ' ' || brackets.isTypeBracket(c, at) ? String.valueOf(c) : operator(c);
        };
        tokens.add(Kind.SYMBOL, symbol, at, at + symbol.length());
        if (symbol.length() == 1) {
            brackets.symbol(c, at);
        }
        at += symbol.length();
    }

    private String operator(char first) {
        for (String operator : OPERATORS) {
            if (operator.charAt(0) == first && sql.startsWith(operator, at)) {
                return operator;
            }
        }
        return String.valueOf(first);
    }

    private boolean startsString(char c) {
        return c == '\'' || (c == '"' && doubleQuotedStrings);
    }

    private boolean followsName() {
        int last = tokens.count() - 1;
        return last >= 0
                && tokens.end(last) == at
                && (tokens.isName(last) || tokens.is(last, ")") || tokens.is(last, "]"));
    }

    private void skipWord() {
        int end = at;
        while (end < chars.length && isWordPart(chars[end])) {
            end++;
        }
        at = end;
    }

    private void skipDigits() {
        while (isDigit(charAt(at)) || (charAt(at) == '_' && isDigit(charAt(at + 1)))) {
            at++;
        }
    }

    private char charAt(int offset) {
        return offset < chars.length ? chars[offset] : '\0';
    }

    private UnreadableException fault(String cause, int start) {
        return new UnreadableException(cause, start, start + 1, tokens.count() + 1);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z')
                || c == '_'
                || (c >= 'A' && c <= 'Z')
                || isDigit(c)
                || c == '$'
                || (c > '~' && !isWideSpace(c));
    }

    /** Byte order marks and zero-width spaces come with pasted text, and count as white space. */
    private static boolean isWideSpace(char c) {
        return Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
    }
}
