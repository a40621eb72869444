package dev.costlint.sql.lex;

/** A run of tokens, by their indexes. The end is exclusive. */
public record Range(int from, int to) {
    public boolean isEmpty() {
        return from >= to;
    }

    public int size() {
        return to - from;
    }
}
