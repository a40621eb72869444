package dev.costlint.analysis.rows;

import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * How a join pairs rows.
 *
 * @param links its comparisons, from ON and from the WHERE above it
 * @param fixed the terms that those conditions set to a single value
 * @param span the condition that decided the kind, or the join
 */
public record Matching(Kind kind, List<Link> links, List<Term> fixed, Span span) {
    /** From the cheapest. A join is of the first kind that any of its conditions has. */
    public enum Kind {
        /** Its right side is worked out for each left row, as UNNEST is. */
        LATERAL,
        EQUALITY,
        /** Its condition is not known, or is one that the warehouse has its own way to run. */
        UNTOLD,
        /** An OR with no equality that all arms share. */
        OR,
        /** Inequalities or patterns alone. */
        RANGE,
        /** Some other function of both sides. */
        FUNCTION,
        /** Nothing relates the sides. */
        PRODUCT
    }

    public List<Link> equalities() {
        return links.stream().filter(Link::isEquality).toList();
    }

    /** Returns the terms of one side whose values a row of the other side decides. */
    public List<Term> matched(boolean ofLeft) {
        List<Term> terms = new ArrayList<>(fixed);
        for (Link link : links) {
            if (link.isEquality()) {
                terms.add(ofLeft ? link.left() : link.right());
            }
        }
        return terms;
    }
}
