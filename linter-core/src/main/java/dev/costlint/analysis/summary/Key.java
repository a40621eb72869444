package dev.costlint.analysis.summary;

import dev.costlint.analysis.term.Term;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Terms whose values tell a relation's rows apart. With none, it has at most one row. */
public record Key(Set<Term> terms, Proof proof) {
    public static final Key ONE_ROW = new Key(Set.of(), Proof.GROUPED);

    /** From the firmest. */
    public enum Proof {
        /** Proven by a GROUP BY or a row number, which also shows the grain that its author meant. */
        GROUPED,
        /** Proven by a DISTINCT over all columns, of which fewer may well be a key. */
        DISTINCT,
        /** Said by a test, a constraint, a {@code unique_key} or a hash of a key. */
        DECLARED;

        public boolean isProven() {
            return this != DECLARED;
        }

        public String reason() {
            return switch (this) {
                case GROUPED -> "proven by a grouping or a row number";
                case DISTINCT -> "proven by removing duplicates or by disjoint branches";
                case DECLARED -> "declared by a test, a constraint, a unique_key or a hash";
            };
        }

        public Proof weaker(Proof other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    public static Key ofNames(Collection<String> names, Proof proof) {
        Set<Term> terms = new LinkedHashSet<>();
        names.forEach(name -> terms.add(Term.Col.own(name)));
        return new Key(terms, proof);
    }

    /** Returns its terms for a message, in order. */
    public List<String> names() {
        return terms.stream().map(Term::sql).sorted().toList();
    }
}
