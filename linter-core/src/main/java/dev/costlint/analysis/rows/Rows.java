package dev.costlint.analysis.rows;

import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Term;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a plan's node.
 *
 * @param factors what has multiplied the rows of its main input since they were last grouped, in order
 * @param recent whether a time bound limits them
 * @param equal pairs of terms with the same value in each row, within one SELECT
 */
public record Rows(Size size, List<Key> keys, List<Factor> factors, boolean recent, List<Link> equal) {
    static Rows of(Size size) {
        return new Rows(size, List.of(), List.of(), false, List.of());
    }

    public boolean isOneRow() {
        Long rows = size.rows();
        if (rows != null && rows <= 1) {
            return true;
        }
        for (Key key : keys) {
            if (key.terms().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the firmest key that the terms cover. */
    public @Nullable Key keyWithin(Collection<Term> terms) {
        Key best = null;
        for (Key key : keys) {
            if (terms.containsAll(key.terms()) && (best == null || key.proof().compareTo(best.proof()) < 0)) {
                best = key;
            }
        }
        return best;
    }

    Rows withKeys(List<Key> others) {
        return new Rows(size, others, factors, recent, equal);
    }
}
