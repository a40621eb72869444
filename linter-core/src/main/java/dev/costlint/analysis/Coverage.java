package dev.costlint.analysis;

/**
 * How much of a model was understood.
 *
 * @param cause the first reason why it is not analysed in full, or empty
 * @param tokens the SQL tokens of all its runs
 */
public record Coverage(Level level, String cause, int tokens, int opaqueTokens) {
    /** From the best. */
    public enum Level {
        /** Every run has a plan with nothing opaque and no stand-in for an unknown value. */
        ANALYSED,
        PARTIAL,
        /** A run has no plan, or one that is mostly opaque. */
        NOT_ANALYSED
    }

    Coverage and(Coverage other) {
        Coverage worse = level.compareTo(other.level) >= 0 ? this : other;
        return new Coverage(worse.level, worse.cause, tokens + other.tokens, opaqueTokens + other.opaqueTokens);
    }
}
