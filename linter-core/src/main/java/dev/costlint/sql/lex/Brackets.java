package dev.costlint.sql.lex;

/** Pairs brackets as they are read, the angle brackets of types too, and limits nesting. */
final class Brackets {
    /** How deep brackets may nest, and CASE expressions too. */
    static final int MAX_DEPTH = 500;

    private final String sql;
    private final Tokens tokens;
    private final int[] open = new int[MAX_DEPTH];
    private int depth;
    private int caseDepth;

    /** The offset up to which an angle bracket is known not to start a type, so that no text is searched twice. */
    private int searched;

    Brackets(String sql, Tokens tokens) {
        this.sql = sql;
        this.tokens = tokens;
    }

    void word(String word) throws UnreadableException {
        if (word.equals("case") && ++caseDepth > MAX_DEPTH) {
            throw tooDeep();
        } else if (word.equals("end") && caseDepth > 0) {
            caseDepth--;
        }
    }

    /** Takes note of the symbol that was just added. */
    void symbol(char symbol, int offset) throws UnreadableException {
        switch (symbol) {
            case '(', '[', '{' -> push();
            case ')' -> pop("(");
            case ']' -> pop("[");
            case '}' -> pop("{");
            case '<' -> {
                if (opensType(tokens.count() - 2, offset)) {
                    push();
                }
            }
            case '>' -> {
                if (inType()) {
                    pop("<");
                }
            }
            default -> {}
        }
    }

    /** Returns whether the next character is a type's bracket, and so no part of a longer operator. */
    boolean isTypeBracket(char symbol, int offset) {
        return symbol == '>' ? inType() : symbol == '<' && opensType(tokens.count() - 1, offset);
    }

    void requireClosed() throws UnreadableException {
        if (depth > 0) {
            throw fault("this bracket is never closed", open[depth - 1]);
        }
    }

    private boolean inType() {
        return depth > 0 && tokens.is(open[depth - 1], "<");
    }

    private boolean opensType(int word, int offset) {
        return inType()
                || switch (tokens.key(word)) {
                    case "array", "struct", "map" -> closesAsType(offset);
                    case "range", "table" -> tokens.end(word) == offset && closesAsType(offset);
                    default -> false;
                };
    }

    private boolean closesAsType(int offset) {
        if (offset < searched || (sql.startsWith("<>", offset) && !sql.startsWith("<>(", offset))) {
            return false;
        }
        int angles = 0;
        int rounds = 0;
        int at = offset;
        for (; at < sql.length() && rounds >= 0; at++) {
            char c = sql.charAt(at);
            if (c == '<' || c == '>') {
                angles += c == '<' ? 1 : -1;
                if (angles == 0) {
                    return rounds == 0;
                }
            } else if (c == '(' || c == ')') {
                rounds += c == '(' ? 1 : -1;
            } else if (c > ' ' && c != ',' && c != ':' && c != '`' && !Lexer.isWordPart(c)) {
                break;
            }
        }
        searched = at;
        return false;
    }

    private void push() throws UnreadableException {
        if (depth == MAX_DEPTH) {
            throw tooDeep();
        }
        open[depth++] = tokens.count() - 1;
    }

    private void pop(String opener) throws UnreadableException {
        int index = tokens.count() - 1;
        if (depth == 0 || !tokens.is(open[depth - 1], opener)) {
            throw fault("this bracket closes nothing", index);
        }
        tokens.pair(open[--depth], index);
    }

    private UnreadableException tooDeep() {
        return fault("the SQL is nested more than " + MAX_DEPTH + " levels deep", tokens.count() - 1);
    }

    private UnreadableException fault(String cause, int index) {
        return new UnreadableException(cause, tokens.start(index), tokens.end(index), tokens.count());
    }
}
