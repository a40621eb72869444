package dev.costlint.plan;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node of a query's plan. Names are in lower case and without quotes. */
public sealed interface Plan {
    Span span();

    /** Returns the plans whose rows it takes, subqueries in its expressions aside. */
    List<Plan> inputs();

    /** Returns the expressions that it evaluates. */
    default List<Expr> expressions() {
        return List.of();
    }

    /** A node with one input. */
    sealed interface Unary extends Plan {
        Plan input();

        @Override
        default List<Plan> inputs() {
            return List.of(input());
        }
    }

    /** A node with no input. */
    sealed interface Leaf extends Plan {
        @Override
        default List<Plan> inputs() {
            return List.of();
        }
    }

    /** A read of a table, spanning its name. It is sampled under TABLESAMPLE and the like. */
    record Scan(Table table, boolean sampled, Span span) implements Leaf {}

    /** A read of a CTE, spanning the name where it is read. */
    record CteRead(Cte cte, Span span) implements Unary {
        @Override
        public Plan input() {
            return cte.plan();
        }
    }

    /** A recursive CTE's read of itself. */
    record Recursion(String name, Span span) implements Leaf {}

    /**
     * An item of a FROM clause, which columns refer to by identity. It has its input's columns: a list of column
     * aliases is lowered to a {@code Project} below it.
     */
    final class From implements Unary {
        private final String name;
        private final Plan input;
        private final Columns columns;
        private final boolean lateral;

        /** The name is the alias, or else the last part of the table's name, or else empty. */
        public From(String name, Plan input, Columns columns, boolean lateral) {
            this.name = name;
            this.input = input;
            this.columns = columns;
            this.lateral = lateral;
        }

        public String name() {
            return name;
        }

        @Override
        public Plan input() {
            return input;
        }

        public Columns columns() {
            return columns;
        }

        /** Returns whether it refers, or may refer, to the items before it, and so is evaluated for each of their rows. */
        public boolean lateral() {
            return lateral;
        }

        @Override
        public Span span() {
            return input.span();
        }
    }

    /**
     * A join, spanning from its first keyword or its comma to the end of its condition. USING, and NATURAL where the
     * columns are known, become equalities. Another NATURAL has an opaque condition, and MATCH_CONDITION is ANDed on.
     */
    record Join(
            Join.Kind kind, Plan left, Plan right, @Nullable Expr condition, Span span) implements Plan {
        public enum Kind {
            /** CROSS JOIN and the comma too. */
            INNER,
            LEFT,
            RIGHT,
            FULL,
            SEMI,
            ANTI,
            /** Each left row takes at most one right row: ASOF and POSITIONAL. */
            NEAREST
        }

        @Override
        public List<Plan> inputs() {
            return List.of(left, right);
        }

        @Override
        public List<Expr> expressions() {
            return condition == null ? List.of() : List.of(condition);
        }
    }

    /** A filter, spanning its keyword and condition. A clause that is unknown or opaque is a WHERE with that condition. */
    record Filter(Clause clause, Plan input, Expr condition, Span span) implements Unary {
        public enum Clause {
            WHERE,
            HAVING,
            QUALIFY
        }

        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }
    }

    /**
     * A grouping, spanning its GROUP BY, or else its first aggregate. With no keys it gives one row. GROUP BY ALL is
     * written out, and PIVOT is a grouping too. Keys that cannot be told are one {@link Expr.Opaque}.
     *
     * @param sets whether it has ROLLUP, CUBE or GROUPING SETS over these keys
     */
    record Aggregate(Plan input, List<Expr> keys, boolean sets, Span span) implements Unary {
        @Override
        public List<Expr> expressions() {
            return keys;
        }
    }

    /** The windows of a SELECT, each once: the same objects as in its items, QUALIFY and ORDER BY. It spans the first. */
    record Window(Plan input, List<Expr.Over> calls, Span span) implements Unary {
        @Override
        public List<Expr> expressions() {
            return List.copyOf(calls);
        }
    }

    /** An ORDER BY, spanning its keywords and keys. After a set operation it is under a {@code Project} of all columns. */
    record Sort(Plan input, List<Expr.Order> keys, Span span) implements Unary {
        @Override
        public List<Expr> expressions() {
            return keys.stream().map(Expr.Order::key).toList();
        }
    }

    /**
     * A select list, spanning the whole SELECT without its WITH.
     *
     * @param items its named columns, with each star over complete columns written out
     * @param stars the stars over items whose columns are not complete
     * @param columns what it gives; not complete where it has such stars, or an unknown that may be a list of columns
     */
    record Project(Plan input, List<Item> items, List<Star> stars, Columns columns, Span span) implements Unary {
        /** A column. One with no name of its own is called {@code _col} and its position. */
        public record Item(String name, Expr value) {}

        /** All columns of an item but some. A column that is replaced or renamed is left out here, and is an item. */
        public record Star(From from, Set<String> except, Span span) {}

        @Override
        public List<Expr> expressions() {
            return items.stream().map(Item::value).toList();
        }
    }

    /** A SELECT DISTINCT, spanning the keyword. DISTINCT ON is lowered to a row-number window and its QUALIFY. */
    record Distinct(Plan input, Span span) implements Unary {}

    /** A LIMIT, FETCH or TOP. The count is null where it is not a plain number, or there is only an OFFSET. */
    record Limit(Plan input, @Nullable Long rows, Span span) implements Unary {}

    /**
     * A run of one set operator, however long, spanning all its branches.
     *
     * @param operators the span of each operator, between the branches
     * @param branchColumns each branch's columns
     * @param columns what it gives: its first branch's columns, or by name those of all
     */
    record Union(
            Union.Kind kind,
            List<Plan> branches,
            boolean byName,
            List<Span> operators,
            List<Columns> branchColumns,
            Columns columns,
            Span span)
            implements Plan {
        public enum Kind {
            ALL,
            DISTINCT,
            INTERSECT,
            EXCEPT
        }

        @Override
        public List<Plan> inputs() {
            return branches;
        }
    }

    /**
     * Rows that a function makes: UNNEST, FLATTEN, EXPLODE, a series or any table function, with {@code TABLE(...)}
     * taken off. A path to an array is {@code unnest} of it. UNPIVOT is a join to {@code unpivot} of its columns.
     */
    record Unnest(String function, List<Expr> arguments, Span span) implements Leaf {
        @Override
        public List<Expr> expressions() {
            return arguments;
        }
    }

    /** Literal rows. A SELECT with no FROM reads one row with no columns. */
    record Values(List<List<Expr>> rows, Span span) implements Leaf {
        @Override
        public List<Expr> expressions() {
            return rows.stream().flatMap(List::stream).toList();
        }
    }

    /** Rows of which nothing is known, made from any inputs that could still be told. */
    record Opaque(List<Plan> inputs, Span span) implements Plan {}
}
