package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.From;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.ParenthesedFromItem;
import org.jspecify.annotations.Nullable;

/** Lowers a FROM clause to joins, and adds its items to the scope. */
final class FromLowering {
    private final Lowering lowering;
    private final ExpressionLowering expressions;
    private final Scope scope;
    private final boolean sampled;

    FromLowering(Lowering lowering, ExpressionLowering expressions, boolean sampled) {
        this.lowering = lowering;
        this.expressions = expressions;
        this.scope = expressions.scope;
        this.sampled = sampled;
    }

    /** A join, with its own condition and the index of the last join that is part of its right side. */
    private static final class Step {
        final Join join;
        final Note.JoinHead head;
        int last;

        @Nullable
        Expression condition;

        Step(Join join, int index) {
            this.join = join;
            this.head = (Note.JoinHead) Trees.head(join).note();
            this.last = index;
        }
    }

    Plan clause(FromItem first, @Nullable List<Join> joins) {
        List<Step> steps = joins == null ? List.of() : nested(joins);
        return joined(first, false, steps, 0, steps.size());
    }

    /** In {@code a join b join c on p on q}, the parser puts both conditions on the last join. */
    private List<Step> nested(List<Join> joins) {
        List<Step> steps = new ArrayList<>(joins.size());
        Deque<Step> waiting = new ArrayDeque<>();
        for (Join join : joins) {
            Step step = new Step(join, steps.size());
            steps.add(step);
            if (step.head.conditional() || !join.getOnExpressions().isEmpty()) {
                waiting.push(step);
            }
            for (Expression condition : join.getOnExpressions()) {
                Step owner = waiting.poll();
                if (owner == null) {
                    lowering.gap(lowering.tokens.range(Trees.span(condition)), "this ON belongs to no join");
                } else {
                    owner.condition = condition;
                    owner.last = steps.size() - 1;
                }
            }
        }
        return steps;
    }

    private Plan joined(FromItem first, boolean lateral, List<Step> steps, int from, int to) {
        int leftStart = scope.items().size();
        Plan left = item(first, lateral);
        int index = from;
        while (index < to) {
            Step step = steps.get(index);
            int rightStart = scope.items().size();
            Plan right = joined(step.join.getFromItem(), step.head.lateral(), steps, index + 1, step.last + 1);
            left = join(step, left, right, leftStart, rightStart);
            index = step.last + 1;
        }
        return left;
    }

    private Plan join(Step step, Plan left, Plan right, int leftStart, int rightStart) {
        Note.Source source = source(step.join.getFromItem());
        Expression on = step.condition;
        Span span = new Span(
                Trees.head(step.join).start(),
                on == null ? source.end() : Trees.last(on).end());
        List<Expr> conditions = new ArrayList<>(1);
        if (on != null && Trees.plain(on) instanceof Note.Using using) {
            equate(using.names(), leftStart, rightStart, Trees.span(on), conditions);
        } else if (on != null) {
            conditions.add(expressions.lower(on));
        } else if (step.head.natural()) {
            natural(leftStart, rightStart, span, conditions);
        }
        Range match = source.match();
        if (match != null) {
            conditions.add(expressions.one(match));
        }
        Plan.Join.Kind kind = step.head.kind();
        if (kind == Plan.Join.Kind.SEMI || kind == Plan.Join.Kind.ANTI) {
            scope.dropFrom(rightStart);
        }
        Expr condition = conditions.isEmpty()
                ? null
                : PredicateLowering.flat(
                        "and",
                        conditions,
                        conditions
                                .get(0)
                                .span()
                                .to(conditions.get(conditions.size() - 1).span()));
        return new Plan.Join(kind, left, right, condition, span);
    }

    private void equate(List<String> names, int leftStart, int rightStart, Span span, List<Expr> conditions) {
        for (String name : names) {
            Placeholder placeholder = Placeholder.in(name);
            conditions.add(
                    placeholder != null
                            ? new Expr.Unknown(placeholder, span)
                            : new Expr.Call("=", scope.merge(name, leftStart, rightStart, span), span));
        }
    }

    private void natural(int leftStart, int rightStart, Span span, List<Expr> conditions) {
        List<From> items = scope.items();
        Set<String> shared = names(items.subList(leftStart, rightStart));
        Set<String> right = names(items.subList(rightStart, items.size()));
        if (shared == null || right == null) {
            conditions.add(new Expr.Opaque(List.of(), span));
        } else {
            shared.retainAll(right);
            equate(List.copyOf(shared), leftStart, rightStart, span, conditions);
        }
    }

    private static @Nullable Set<String> names(List<From> items) {
        Set<String> names = new LinkedHashSet<>();
        for (From item : items) {
            if (!item.columns().complete()) {
                return null;
            }
            names.addAll(item.columns().names());
        }
        return names;
    }

    private Plan item(FromItem item, boolean applied) {
        Note.Source source = source(item);
        ItemLowering items = new ItemLowering(lowering, expressions, source);
        if (!(item instanceof ParenthesedFromItem bracketed)) {
            return items.lower(applied, sampled);
        } else if (source.modifiers().isEmpty()) {
            return clause(bracketed.getFromItem(), bracketed.getJoins());
        }
        ExpressionLowering inner = new ExpressionLowering(lowering, new Scope(lowering, scope.context), Map.of());
        Plan joins = new FromLowering(lowering, inner, sampled).clause(bracketed.getFromItem(), bracketed.getJoins());
        SelectList columns = new SelectList(lowering, inner);
        columns.allColumns(source.span());
        return items.modified(Relation.of(columns.project(joins, source.span())), List.of(), false);
    }

    private static Note.Source source(FromItem item) {
        return (Note.Source) Trees.head(item).note();
    }
}
