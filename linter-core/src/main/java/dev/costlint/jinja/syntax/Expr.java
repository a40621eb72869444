package dev.costlint.jinja.syntax;

import dev.costlint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed expression. */
public sealed interface Expr {
    Place place();

    Object accept(Visitor visitor);

    /** Gives a value for each form of expression. */
    interface Visitor {
        Object constant(Constant expression);

        Object name(Name expression);

        Object listOf(ListOf expression);

        Object tupleOf(TupleOf expression);

        Object dictOf(DictOf expression);

        Object attribute(Attribute expression);

        Object item(Item expression);

        Object slice(Slice expression);

        Object invocation(Invocation expression);

        Object filter(Filter expression);

        Object test(Test expression);

        Object not(Not expression);

        Object signed(Signed expression);

        Object binary(Binary expression);

        Object concat(Concat expression);

        Object logical(Logical expression);

        Object comparison(Comparison expression);

        Object conditional(Conditional expression);
    }

    /**
     * What stands between the brackets of a call.
     *
     * @param names the keywords of the last of the values
     * @param star what follows {@code *}
     * @param doubleStar what follows {@code **}
     */
    record Arguments(
            List<Expr> values,
            List<String> names,
            @Nullable Expr star,
            @Nullable Expr doubleStar) {
        static final Arguments NONE = new Arguments(List.of(), List.of(), null, null);
    }

    record Constant(Place place, Object value) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.constant(this);
        }
    }

    record Name(Place place, String name) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.name(this);
        }
    }

    record ListOf(Place place, List<Expr> items) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.listOf(this);
        }
    }

    record TupleOf(Place place, List<Expr> items) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.tupleOf(this);
        }
    }

    record DictOf(Place place, List<Expr> keysAndValues) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.dictOf(this);
        }
    }

    record Attribute(Place place, Expr subject, String name) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.attribute(this);
        }
    }

    record Item(Place place, Expr subject, Expr key) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.item(this);
        }
    }

    record Slice(Place place, Expr subject, Expr start, Expr stop, Expr step) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.slice(this);
        }
    }

    record Invocation(Place place, Expr callee, Arguments arguments) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.invocation(this);
        }
    }

    record Filter(Place place, Expr subject, String name, Arguments arguments) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.filter(this);
        }
    }

    record Test(Place place, Expr subject, String name, Arguments arguments) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.test(this);
        }
    }

    record Not(Place place, Expr operand) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.not(this);
        }
    }

    record Signed(Place place, boolean negative, Expr operand) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.signed(this);
        }
    }

    record Binary(Place place, String operator, Expr left, Expr right) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.binary(this);
        }
    }

    record Concat(Place place, List<Expr> parts) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.concat(this);
        }
    }

    record Logical(Place place, boolean isOr, Expr left, Expr right) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.logical(this);
        }
    }

    record Comparison(Place place, Expr first, List<String> operators, List<Expr> operands) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.comparison(this);
        }
    }

    record Conditional(
            Place place, Expr test, Expr then, @Nullable Expr otherwise) implements Expr {
        @Override
        public Object accept(Visitor visitor) {
            return visitor.conditional(this);
        }
    }
}
