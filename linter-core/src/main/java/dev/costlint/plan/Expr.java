package dev.costlint.plan;

import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression of a plan. Names are in lower case and without quotes, and brackets are dropped. */
public sealed interface Expr {
    Span span();

    /** Returns the expressions directly inside it. For a subquery those are its operand and the outer columns it uses. */
    default List<Expr> children() {
        return List.of();
    }

    /**
     * A column of a FROM item, of this SELECT or an enclosing one.
     *
     * @param from its item; or several, where the name is bare and any of them may have it; or none, where none can
     */
    record Column(List<Plan.From> from, String name, Span span) implements Expr {}

    /** A constant. A string's value has no quotes, and a typed literal is a cast of a string. */
    record Literal(Type type, String value, Span span) implements Expr {
        public enum Type {
            NULL,
            BOOLEAN,
            NUMBER,
            STRING
        }
    }

    /** A word that is no column: a type, a date part, or a lambda's parameter. */
    record Word(String text, Span span) implements Expr {}

    /**
     * A function, by the last part of its name, or an operator.
     *
     * <ul>
     *   <li>{@code and}, {@code or}: flat, with any number of arguments. {@code not}: also around NOT IN, NOT LIKE,
     *       NOT BETWEEN, NOT EXISTS and IS NOT NULL
     *   <li>{@code = <> < <= > >= + - * / % ||}; {@code <=>} for IS NOT DISTINCT FROM; {@code -} with one argument,
     *       where that is no number; other operators by their text
     *   <li>{@code between(value, low, high)}, {@code in(value, item...)}, {@code is null(value)}, {@code like},
     *       {@code ilike}, {@code rlike}, {@code row(item...)}, {@code array(item...)}, {@code struct(value...)}
     *   <li>{@code case(condition, result, ..., else)}, with a switch written out as equalities
     *   <li>{@code cast(value, Word type)} for every spelling, the type without its size; {@code extract(Word part,
     *       value)}; {@code interval(amount, Word unit)}, with the unit in the singular; {@code at time zone}
     *   <li>{@code field(value, key)} for a subscript, a JSON path or a struct's field; {@code lambda(body)};
     *       {@code =>(Word name, value)} for a named argument
     *   <li>{@code current_date} and the like, with or without brackets, as calls with no argument
     * </ul>
     */
    record Call(String name, List<Expr> arguments, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return arguments;
        }
    }

    /** An aggregate function. Its FILTER and ORDER BY follow its arguments, and {@code count(*)} has none. */
    record Aggregated(String name, List<Expr> arguments, boolean distinct, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return arguments;
        }
    }

    /**
     * A window function, with a named window written out. WITHIN GROUP's keys are arguments.
     *
     * @param slidingFrame whether the frame starts at or a fixed way before the current row, not at the first
     */
    record Over(
            String function,
            List<Expr> arguments,
            List<Expr> partitionBy,
            List<Order> orderBy,
            boolean slidingFrame,
            Span span)
            implements Expr {
        @Override
        public List<Expr> children() {
            List<Expr> children = new ArrayList<>(arguments);
            children.addAll(partitionBy);
            orderBy.forEach(order -> children.add(order.key()));
            return children;
        }
    }

    record Order(Expr key, boolean descending) {}

    /**
     * A subquery, spanning its operand too.
     *
     * @param operand for IN and {@code = ANY}, the value that is looked for
     * @param outer the columns in it that surely belong to an enclosing SELECT
     */
    record Subquery(Kind kind, @Nullable Expr operand, Plan plan, List<Column> outer, Span span) implements Expr {
        public enum Kind {
            /** Also under ARRAY, and under ANY or ALL with another operator. */
            SCALAR,
            EXISTS,
            IN
        }

        @Override
        public List<Expr> children() {
            List<Expr> children = new ArrayList<>(outer);
            if (operand != null) {
                children.add(0, operand);
            }
            return children;
        }
    }

    /** A value that the template could not give: a placeholder, or a name, number or string that holds one. */
    record Unknown(Placeholder placeholder, Span span) implements Expr {}

    /** An expression that was not understood, with any parts of it that were. */
    record Opaque(List<Expr> children, Span span) implements Expr {}
}
