package dev.costlint.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Jinja loop whose UNION branches read one input.
 *
 * @param levels the loop and those inside it, outermost first
 * @param unknownValues what it is over, where only the warehouse knows how many those are
 */
public record UnionLoop(
        List<Level> levels, Branches branches, @Nullable String unknownValues) {
    public record Level(Site site, int iterations) {}
}
