package dev.costlint.sql.parse;

import dev.costlint.plan.Expr;
import dev.costlint.sql.lex.Range;
import java.util.List;

/** A postfix operator. The grammar takes these only in some orders, and lets some swallow what follows. */
public sealed interface Suffix {
    /** Returns the offset after it. */
    int end();

    /** A call of the operand and a constant: a cast to a type, or a field by its key. */
    record Applied(String function, Expr argument, int end) implements Suffix {}

    /** Postgres's and DuckDB's {@code n!}. */
    record Factorial(int end) implements Suffix {}

    /** A subscript, or the bounds of a slice. */
    record Subscript(List<Range> indexes, int end) implements Suffix {}

    /** A call that takes the operand as its first argument: {@code (a).lower()}. */
    record Method(Range call, int end) implements Suffix {}

    /** {@code .*}: the operand's fields, as columns. */
    record AllFields(int end) implements Suffix {}
}
