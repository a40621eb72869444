package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Expr.Call;
import dev.costlint.plan.Expr.Subquery;
import dev.costlint.plan.Span;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Invocation;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.operators.conditional.AndExpression;
import net.sf.jsqlparser.expression.operators.conditional.OrExpression;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;

/** Lowers logical operators, comparisons and tests. */
final class PredicateLowering {
    private final ExpressionLowering expressions;

    PredicateLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
    }

    Expr lower(Expression expression) {
        Span span = Trees.span(expression);
        if (expression instanceof AndExpression || expression instanceof OrExpression) {
            return junction((BinaryExpression) expression, span);
        } else if (expression instanceof LikeExpression like) {
            String name = Trees.first(like.getRightExpression()).previous().text();
            return negated(like.isNot(), call(name, span, like.getLeftExpression(), like.getRightExpression()));
        } else if (expression instanceof BinaryExpression comparison) {
            return comparison(comparison, span);
        } else if (expression instanceof NotExpression) {
            return call("not", span, Trees.inner(expression));
        } else if (expression instanceof Between between) {
            Expression low = between.getBetweenExpressionStart();
            Expression high = between.getBetweenExpressionEnd();
            return negated(between.isNot(), call("between", span, between.getLeftExpression(), low, high));
        } else if (expression instanceof IsNullExpression test) {
            FedToken last = Trees.last(test);
            Expr tested = negated(test.isNot(), call(last.text(), span, test.getLeftExpression()));
            return expressions.suffixed(tested, span.start(), last);
        }
        InExpression in = (InExpression) expression;
        Expr value = expressions.lower(in.getLeftExpression());
        Expression right = in.getRightExpression();
        if (right instanceof ParenthesedExpressionList<?> list) {
            Expr tested = negated(in.isNot(), in(value, expressions.list(list), span));
            return expressions.suffixed(tested, span.start(), Trees.last(in));
        }
        return negated(in.isNot(), inCollection(value, List.of(expressions.lower(right)), span));
    }

    private Expr junction(BinaryExpression root, Span span) {
        List<Expression> reversed = new ArrayList<>();
        Expression left = root;
        while (left.getClass() == root.getClass()) {
            reversed.add(((BinaryExpression) left).getRightExpression());
            left = ((BinaryExpression) left).getLeftExpression();
        }
        reversed.add(left);
        List<Expr> terms = new ArrayList<>(reversed.size());
        for (int index = reversed.size() - 1; index >= 0; index--) {
            terms.add(expressions.lower(reversed.get(index)));
        }
        return flat(root instanceof AndExpression ? "and" : "or", terms, span);
    }

    /** Joins terms with AND or OR, and takes in the terms of those that are joined in the same way. */
    static Expr flat(String name, List<Expr> terms, Span span) {
        if (terms.size() == 1) {
            return terms.get(0);
        }
        List<Expr> flat = new ArrayList<>(terms.size());
        for (Expr term : terms) {
            if (term instanceof Call call && call.name().equals(name)) {
                flat.addAll(call.arguments());
            } else {
                flat.add(term);
            }
        }
        return new Call(name, flat, span);
    }

    private Expr comparison(BinaryExpression comparison, Span span) {
        Expression right = comparison.getRightExpression();
        String operator = Trees.last(comparison.getLeftExpression()).following().text();
        Expr left = expressions.lower(comparison.getLeftExpression());
        Expr other = expressions.lower(right);
        Invocation call = Invocation.plain(right);
        if (call != null
                && call.name().note() instanceof Note.Call note
                && note.quantifier()
                && operator.equals(call.name().text().equals("all") ? "<>" : "=")) {
            return negated(operator.equals("<>"), inCollection(left, other.children(), span));
        }
        boolean differs = operator.equals("not <=>");
        return negated(differs, new Call(differs ? "<=>" : operator, List.of(left, other), span));
    }

    /** The elements of an array that is written out are the items; any other array is unnested. */
    private static Expr inCollection(Expr value, List<Expr> arguments, Span span) {
        if (arguments.size() != 1 || arguments.get(0) instanceof Subquery || arguments.get(0) instanceof Expr.Unknown) {
            return in(value, arguments, span);
        }
        Expr array = arguments.get(0);
        if (array instanceof Call call) {
            if (call.name().equals("array") || call.name().equals("row")) {
                return in(value, call.arguments(), span);
            } else if (call.name().equals("unnest")) {
                return inCollection(value, call.arguments(), span);
            }
        }
        return in(value, List.of(new Call("unnest", arguments, array.span())), span);
    }

    private static Expr in(Expr value, List<Expr> items, Span span) {
        if (items.size() == 1 && items.get(0) instanceof Subquery query && query.kind() == Subquery.Kind.SCALAR) {
            return new Subquery(Subquery.Kind.IN, value, query.plan(), query.outer(), span);
        }
        List<Expr> arguments = new ArrayList<>(items.size() + 1);
        arguments.add(value);
        arguments.addAll(items);
        return new Call("in", arguments, span);
    }

    private Expr call(String name, Span span, Expression... arguments) {
        List<Expr> lowered = new ArrayList<>(arguments.length);
        for (Expression argument : arguments) {
            lowered.add(expressions.lower(argument));
        }
        return new Call(name, lowered, span);
    }

    private static Expr negated(boolean not, Expr value) {
        return not ? new Call("not", List.of(value), value.span()) : value;
    }
}
