package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Expr.Call;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Invocation;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Suffix;
import dev.costlint.sql.parse.Trees;
import dev.costlint.sql.parse.WindowSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.SignedExpression;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.operators.arithmetic.Concat;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;

/** Lowers the expressions of one SELECT. */
final class ExpressionLowering {
    final Scope scope;
    final Aliases aliases;
    final CallLowering calls;

    private final Lowering lowering;
    private final PredicateLowering predicates;
    private Place place = Place.FROM;

    ExpressionLowering(Lowering lowering, Scope scope, Map<String, WindowSpec> windows) {
        this.lowering = lowering;
        this.scope = scope;
        this.aliases = new Aliases(lowering.warehouse, scope);
        this.calls = new CallLowering(lowering, this, windows);
        this.predicates = new PredicateLowering(this);
    }

    void enter(Place clause) {
        place = clause;
    }

    List<Expr> list(Range range) {
        return list(lowering.parser.expressions(range));
    }

    List<Expr> list(List<? extends Expression> items) {
        List<Expr> lowered = new ArrayList<>(items.size());
        for (Expression item : items) {
            lowered.add(lower(item));
            if (item instanceof NullValue) {
                for (FedToken follower : Trees.tail(item).followers()) {
                    lowered.add(suffixed(operand(follower), follower.start(), follower));
                }
            }
        }
        return lowered;
    }

    /** Lowers a range that should be one expression. */
    Expr one(Range range) {
        List<Expr> list = list(range);
        return list.size() == 1 ? list.get(0) : new Expr.Opaque(list, lowering.tokens.span(range));
    }

    Expr lower(Expression expression) {
        if (expression instanceof NullValue) {
            FedToken token = Trees.tail(expression);
            return suffixed(operand(token), token.start(), token);
        } else if (expression instanceof Concat chain) {
            return Arithmetic.lower(chain, this);
        } else if (expression instanceof SignedExpression) {
            Expr value = lower(Trees.inner(expression));
            return new Call(Trees.first(expression).text(), List.of(value), Trees.span(expression));
        } else if (expression instanceof Function
                || expression instanceof ExpressionList
                || expression instanceof CaseExpression) {
            FedToken last = Trees.last(expression);
            Span span = new Span(Trees.first(expression).start(), last.span().end());
            return suffixed(enclosed(expression, span), span.start(), last);
        }
        return predicates.lower(expression);
    }

    private Expr enclosed(Expression expression, Span span) {
        if (expression instanceof Function function) {
            return calls.lower(Invocation.of(function), span);
        } else if (expression instanceof CaseExpression choice) {
            return choice(choice, span);
        }
        List<Expr> items = list((ExpressionList<?>) expression);
        return items.size() == 1 ? items.get(0) : new Call("row", items, span);
    }

    private Expr choice(CaseExpression choice, Span span) {
        Expr subject = choice.getSwitchExpression() == null ? null : lower(choice.getSwitchExpression());
        // The subject is repeated in each arm, so switches on switches would multiply.
        Expr repeated = subject == null ? null : Aliases.at(subject, subject.span());
        List<Expr> arguments = new ArrayList<>();
        for (WhenClause arm : choice.getWhenClauses()) {
            Expr test = lower(arm.getWhenExpression());
            if (subject != null && repeated != null) {
                test = new Call("=", List.of(arguments.isEmpty() ? subject : repeated, test), test.span());
            }
            arguments.add(test);
            arguments.add(lower(arm.getThenExpression()));
        }
        arguments.add(
                choice.getElseExpression() != null
                        ? lower(choice.getElseExpression())
                        : new Expr.Literal(Expr.Literal.Type.NULL, "null", span));
        return new Call("case", arguments, span);
    }

    private Expr operand(FedToken token) {
        Note note = token.note();
        if (note instanceof Note.Constant constant) {
            return constant.value();
        } else if (note instanceof Note.Name name) {
            return name(name.parts(), token.span());
        } else if (note instanceof Note.PlainCall call) {
            return calls.lower(Invocation.of(call), token.span());
        } else if (note instanceof Note.Query query) {
            return subquery(query.range(), token.span());
        } else if (note instanceof Note.Star star) {
            return row(star, token.span());
        }
        return new Salvage(lowering).expression(((Note.Unread) note).range(), this);
    }

    Expr name(List<String> parts, Span span) {
        String first = parts.get(0);
        if (calls.isParameter(first)) {
            return Scope.fields(new Expr.Word(first, span), parts, 1);
        }
        Aliases.Alias alias = parts.size() > 1 && scope.seesItem(first)
                ? null
                : aliases.find(first, place, calls.inAggregate(), calls.inWindow());
        if (alias == null || (parts.size() > 1 && alias.value() instanceof Expr.Column)) {
            return scope.resolve(parts, span);
        }
        calls.count(alias);
        return Scope.fields(Aliases.at(alias.value(), span), parts, 1);
    }

    Expr.Subquery subquery(Range query, Span span) {
        Context context = scope.inner();
        Relation relation = new QueryLowering(lowering).query(query, context);
        return new Expr.Subquery(Expr.Subquery.Kind.SCALAR, null, relation.plan(), context.captured(), span);
    }

    /** A star that is an argument stands for a row of its columns. */
    private Expr row(Note.Star star, Span span) {
        SelectList columns = new SelectList(lowering, this);
        columns.star(star, span);
        return columns.isComplete() ? new Call("row", columns.values(), span) : new Expr.Opaque(columns.values(), span);
    }

    /** Applies the suffixes of an operand's last token. */
    Expr suffixed(Expr operand, int start, FedToken last) {
        if (last.suffixes().isEmpty()) {
            return operand;
        }
        Expr value = operand;
        for (Suffix suffix : last.suffixes()) {
            Span span = new Span(start, suffix.end());
            if (suffix instanceof Suffix.Applied applied) {
                value = new Call(applied.function(), List.of(value, applied.argument()), span);
            } else if (suffix instanceof Suffix.Factorial) {
                value = new Call("factorial", List.of(value), span);
            } else if (suffix instanceof Suffix.Subscript subscript) {
                value = new Call("field", List.of(value, key(subscript.indexes(), span)), span);
            } else if (suffix instanceof Suffix.Method method) {
                Expr call = one(method.call());
                List<Expr> arguments = new ArrayList<>(call.children());
                arguments.add(0, value);
                value = call instanceof Call named
                        ? new Call(named.name(), arguments, span)
                        : new Expr.Opaque(arguments, span);
            }
        }
        return value;
    }

    private Expr key(List<Range> indexes, Span span) {
        List<Expr> keys = new ArrayList<>();
        for (Range index : indexes) {
            keys.addAll(list(index));
        }
        return keys.size() == 1 ? keys.get(0) : new Call("row", keys, span);
    }
}
