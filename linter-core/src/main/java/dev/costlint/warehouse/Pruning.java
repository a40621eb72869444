package dev.costlint.warehouse;

import java.util.Set;

/** Which shapes of filter let a warehouse skip data. What its vendor and tests do not show is in none of the sets. */
public record Pruning(Set<Shape> prunes, Set<Shape> discouraged, Set<Shape> fails) {
    /** For a warehouse of which nothing is known. */
    static final Pruning UNTOLD = of(Set.of(), Set.of());

    /** From the best. */
    public enum Verdict {
        PRUNES,
        UNVERIFIED,
        /** The vendor advises against it, or says that it prunes poorly. */
        DISCOURAGED,
        FAILS
    }

    static Pruning of(Set<Shape> prunes, Set<Shape> fails) {
        return new Pruning(prunes, Set.of(), fails);
    }

    /** Returns the table for a product built on this engine, which may have improved on what fails here. */
    Pruning derived() {
        return of(prunes, Set.of());
    }

    public Verdict of(Shape shape) {
        // No engine can skip a block for one arm of an OR while another arm may match in it.
        if (fails.contains(shape) || shape == Shape.OR_ACROSS_COLUMNS) {
            return Verdict.FAILS;
        }
        return prunes.contains(shape)
                ? Verdict.PRUNES
                : discouraged.contains(shape) ? Verdict.DISCOURAGED : Verdict.UNVERIFIED;
    }
}
