package dev.costlint.analysis.rows;

import dev.costlint.analysis.term.Term;

/** A comparison between the two sides of a join, with the left side's term first. */
public record Link(Term left, String operator, Term right) {
    public boolean isEquality() {
        return operator.equals("=") || operator.equals("<=>");
    }
}
