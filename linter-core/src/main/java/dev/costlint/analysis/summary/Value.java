package dev.costlint.analysis.summary;

import dev.costlint.analysis.term.Grain;

/**
 * What a column is compared with.
 *
 * @param aligned the unit on whose start it surely falls
 * @param shift which way it is moved in time from its source
 * @param text a constant's value, or a probe's name
 */
public record Value(Source source, Delivery delivery, Grain aligned, Shift shift, String text) {
    public static final Value COLUMN = of(Source.COLUMN);

    /** Where an expression mixes them, the later one counts. */
    public enum Source {
        CONSTANT,
        /** Looked up in another table, so it may move. */
        LOOKED_UP,
        CLOCK,
        /** Taken from what the model has already built. */
        WATERMARK,
        /** The rows of another input, which has a time bound. */
        NEW_ROWS,
        UNKNOWN,
        /** Differs from row to row. */
        COLUMN
    }

    /** How the value gets to the filter, which decides whether a warehouse knows it in time to prune. */
    public enum Delivery {
        LITERAL,
        SUBQUERY,
        JOIN
    }

    /** Where an expression has several, the later one counts. */
    public enum Shift {
        NONE,
        AHEAD,
        BACK
    }

    public static Value of(Source source) {
        return new Value(source, Delivery.LITERAL, Grain.NONE, Shift.NONE, "");
    }

    public boolean moves() {
        return source != Source.CONSTANT && source != Source.COLUMN;
    }

    public Value by(Delivery way) {
        return new Value(source, way, aligned, shift, text);
    }

    public Value alignedTo(Grain grain) {
        return new Value(source, delivery, grain, shift, text);
    }

    public boolean lookback() {
        return shift == Shift.BACK;
    }
}
