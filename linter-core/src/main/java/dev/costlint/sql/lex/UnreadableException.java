package dev.costlint.sql.lex;

import dev.costlint.plan.Span;

/** Text that cannot be cut into tokens. Its message is for the model's owner. */
public final class UnreadableException extends Exception {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final int start;
    private final int end;
    private final int tokens;

    UnreadableException(String reason, int start, int end, int tokens) {
        super(reason, null, false, false);
        this.reason = reason;
        this.start = start;
        this.end = end;
        this.tokens = tokens;
    }

    public String reason() {
        return reason;
    }

    public Span span() {
        return new Span(start, end);
    }

    /** Returns how many tokens were read, the faulty one included. */
    public int tokens() {
        return tokens;
    }
}
