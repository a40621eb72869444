package dev.costlint.analysis.term;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An expression that equals any other written the same way over the same columns. */
public sealed interface Term {

    /** A column of FROM items, or with none, of the relation that is being described. */
    record Col(List<Plan.From> from, String name) implements Term {
        public static Col own(String name) {
            return new Col(List.of(), name);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Col col && name.equals(col.name) && from.equals(col.from);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    record Const(Expr.Literal.Type type, String value) implements Term {}

    record Word(String text) implements Term {}

    record Fn(Fn.Kind kind, String name, List<Term> arguments) implements Term {
        /** Stands for a value of which nothing is known, not even its columns. */
        public static final Term ANYTHING = new Fn(Fn.Kind.OPAQUE, "?", List.of());

        public enum Kind {
            SCALAR,
            AGGREGATE,
            WINDOW,
            OPAQUE
        }

        public static Fn scalar(String name, Term... arguments) {
            return new Fn(Fn.Kind.SCALAR, name, List.of(arguments));
        }

        public boolean is(String function, int arity) {
            return name.equals(function) && arguments.size() == arity;
        }
    }

    static Term of(Expr expr) {
        if (expr instanceof Expr.Column column) {
            return new Col(column.from(), column.name());
        } else if (expr instanceof Expr.Literal literal) {
            return new Const(literal.type(), literal.value());
        } else if (expr instanceof Expr.Word word) {
            return new Word(word.text());
        }
        List<Term> arguments = allOf(expr.children());
        if (expr instanceof Expr.Call call) {
            return new Fn(Fn.Kind.SCALAR, call.name(), arguments);
        } else if (expr instanceof Expr.Aggregated call) {
            return new Fn(Fn.Kind.AGGREGATE, call.name(), arguments);
        }
        // Two of these may differ although they look alike, so each is named for its place.
        return new Fn(
                expr instanceof Expr.Over ? Fn.Kind.WINDOW : Fn.Kind.OPAQUE,
                "?" + expr.span().start(),
                arguments);
    }

    static List<Term> allOf(List<Expr> expressions) {
        List<Term> terms = new ArrayList<>(expressions.size());
        for (Expr expr : expressions) {
            terms.add(of(expr));
        }
        return terms;
    }

    /** Returns its columns, each once. */
    default List<Col> columns() {
        if (this instanceof Col col) {
            return List.of(col);
        }
        Set<Col> found = new LinkedHashSet<>();
        any(term -> {
            if (term instanceof Col col) {
                found.add(col);
            }
            return false;
        });
        return List.copyOf(found);
    }

    /** Returns its column, where it has exactly one. */
    default @Nullable Col column() {
        List<Col> columns = columns();
        return columns.size() == 1 ? columns.get(0) : null;
    }

    /** Returns whether it, or a term inside it, passes the test. */
    default boolean any(Predicate<Term> test) {
        if (test.test(this)) {
            return true;
        }
        if (this instanceof Fn fn) {
            for (Term argument : fn.arguments()) {
                if (argument.any(test)) {
                    return true;
                }
            }
        }
        return false;
    }

    default boolean has(Fn.Kind kind) {
        return any(term -> term instanceof Fn fn && fn.kind() == kind);
    }

    /** Returns it with each outermost term for which the function gives another replaced by that. */
    default Term replace(Function<Term, @Nullable Term> replacement) {
        Term replaced = replacement.apply(this);
        if (replaced != null) {
            return replaced;
        }
        if (!(this instanceof Fn fn)) {
            return this;
        }
        List<Term> arguments = new ArrayList<>(fn.arguments().size());
        for (Term argument : fn.arguments()) {
            arguments.add(argument.replace(replacement));
        }
        return new Fn(fn.kind(), fn.name(), arguments);
    }

    /** Returns whether its value follows from the values of these terms. */
    default boolean isMadeOf(Collection<Term> terms) {
        if (terms.contains(this)) {
            return true;
        }
        if (this instanceof Fn fn) {
            for (Term argument : fn.arguments()) {
                if (!argument.isMadeOf(terms)) {
                    return false;
                }
            }
            return fn.kind() == Fn.Kind.SCALAR || fn.kind() == Fn.Kind.OPAQUE;
        }
        return !(this instanceof Col);
    }

    /** Returns it as SQL for a message, without the names of FROM items. */
    default String sql() {
        return TermText.of(this);
    }
}
