package dev.costlint.analysis.summary;

import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Span;
import org.jspecify.annotations.Nullable;

/**
 * One test of a filter or join, on its way down to a scan.
 *
 * @param subject what is tested, over the columns of the node that it has reached
 * @param written where it stands in the statement at hand; null where it is upstream
 * @param blocker the first thing that stopped it. It is followed further only to show what it would have pruned
 */
public record Condition(
        Term subject,
        Test test,
        Value value,
        Reach reach,
        @Nullable Written written,
        @Nullable Blocker blocker) {
    public enum Test {
        ABOVE,
        AT_LEAST,
        BELOW,
        EQUAL,
        ONE_OF,
        PREFIX,
        PATTERN,
        /** Matches a row of another input, by a join, IN or EXISTS. */
        MATCHES,
        /** Matches no row of another input. */
        MISSES,
        OTHER,
        /** No test: it traces a column or expression down to the scans. */
        PROBE
    }

    public enum Reach {
        SURE,
        /** It may be meant for another input. */
        MAYBE,
        /** It is one arm of an OR whose other arms test other columns. */
        ALTERNATIVE
    }

    /** A predicate as its author wrote it. */
    public record Written(Span span, Term subject) {}

    public static Condition probe(String name, Term subject) {
        Value value = new Value(Value.Source.COLUMN, Value.Delivery.LITERAL, Grain.NONE, Value.Shift.NONE, name);
        return new Condition(subject, Test.PROBE, value, Reach.SURE, null, null);
    }

    public Condition on(Term other) {
        return new Condition(other, test, value, reach, written, blocker);
    }

    public Condition reaching(Reach how) {
        return reach == Reach.SURE ? new Condition(subject, test, value, how, written, blocker) : this;
    }

    public Condition blockedBy(@Nullable Blocker first) {
        return blocker == null && first != null ? new Condition(subject, test, value, reach, written, first) : this;
    }

    public boolean isLowerBound() {
        return test == Test.ABOVE || test == Test.AT_LEAST;
    }

    /** Returns whether it keeps a range or a list of values. */
    public boolean narrows() {
        return value.source() != Value.Source.COLUMN
                && (isLowerBound() || test == Test.BELOW || picks() || test == Test.PREFIX);
    }

    public boolean picks() {
        return test == Test.EQUAL || test == Test.ONE_OF;
    }

    /** Returns whether it is, or may be, a lower bound that moves. A fixed start date is none. */
    public boolean isTimeBound() {
        if (value.source() == Value.Source.UNKNOWN) {
            return true;
        }
        if (test == Test.MATCHES) {
            return isKeyedToNewRows() && isOnTime();
        }
        return value.moves() && (isLowerBound() || picks());
    }

    /** Returns whether it keeps only the rows that match those of an input with a time bound. */
    public boolean isKeyedToNewRows() {
        return test == Test.MATCHES && value.source() == Value.Source.NEW_ROWS;
    }

    public boolean isOnTime() {
        return subject.any(term -> term instanceof Term.Col col && ColumnNames.isTime(col.name()));
    }

    public boolean isOn(String column) {
        return subject.any(term -> term instanceof Term.Col col && col.name().equals(column));
    }
}
