package dev.costlint.analysis.reads;

import dev.costlint.analysis.summary.Blocker;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Condition.Reach;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Restates a condition below one operator of a plan. Each gives null where it says nothing of the rows below. */
final class Rewrites {
    /** A larger subject is reduced to its columns, so that chains of CTEs cannot make it grow without end. */
    private static final int MOST_TERMS = 24;

    private static final int MOST_COLUMNS = 4;

    private Rewrites() {}

    /** Returns the condition with each column replaced by its definition. */
    static @Nullable Condition renamed(Condition condition, Function<String, @Nullable Term> definition) {
        if (condition.subject().equals(Term.Fn.ANYTHING)) {
            return condition;
        }
        Term subject = condition
                .subject()
                .replace(term -> term instanceof Term.Col col
                        ? Objects.requireNonNullElse(definition.apply(col.name()), Term.Fn.ANYTHING)
                        : null);
        if (subject instanceof Term.Col) {
            return condition.on(subject);
        }
        List<Term.Col> columns = subject.columns();
        if (columns.isEmpty() || (columns.size() > MOST_COLUMNS && !condition.isTimeBound())) {
            // A bound on a column that could not be followed may still be one, and on a constant it may drop all rows.
            boolean tracesTime = condition.test() == Condition.Test.PROBE
                    && ColumnNames.isTime(condition.value().text());
            return condition.isTimeBound()
                    ? unknown(condition)
                    : tracesTime && columns.isEmpty()
                            ? condition.on(Term.Fn.ANYTHING).reaching(Reach.MAYBE)
                            : null;
        }
        int[] terms = {0};
        boolean tooLarge = subject.any(term -> ++terms[0] > MOST_TERMS);
        if (tooLarge && (subject.has(Term.Fn.Kind.WINDOW) || subject.has(Term.Fn.Kind.AGGREGATE))) {
            return null;
        }
        return condition.on(tooLarge ? someFunctionOf(columns) : subject);
    }

    static Condition unknown(Condition condition) {
        return new Condition(
                Term.Fn.ANYTHING,
                Condition.Test.OTHER,
                Value.of(Value.Source.UNKNOWN),
                Reach.MAYBE,
                null,
                condition.blocker());
    }

    private static Term someFunctionOf(List<Term.Col> columns) {
        return new Term.Fn(Term.Fn.Kind.OPAQUE, "?", List.copyOf(columns));
    }

    /** A filter passes a window only where it keeps or drops whole partitions. */
    static @Nullable Condition belowWindow(Condition condition, Plan.Window window, List<List<Term>> partitions) {
        if (condition.subject().has(Term.Fn.Kind.WINDOW)) {
            return null;
        }
        for (int at = 0; at < partitions.size(); at++) {
            if (!condition.subject().isMadeOf(partitions.get(at))) {
                return condition.blockedBy(
                        new Blocker(Blocker.Kind.WINDOW, window.calls().get(at).span(), null));
            }
        }
        return condition;
    }

    /** A filter on a group's first or last value is about that column, but cannot go below the grouping. */
    static @Nullable Condition belowGrouping(Condition condition, Plan.Aggregate aggregate) {
        if (!condition.subject().has(Term.Fn.Kind.AGGREGATE)) {
            return condition;
        }
        Term plain = condition
                .subject()
                .replace(term -> term instanceof Term.Fn fn
                                && fn.kind() == Term.Fn.Kind.AGGREGATE
                                && (fn.is("min", 1) || fn.is("max", 1) || fn.is("any_value", 1))
                        ? fn.arguments().get(0)
                        : null);
        return plain.has(Term.Fn.Kind.AGGREGATE) || aggregate.keys().isEmpty()
                ? null
                : condition.on(plain).blockedBy(new Blocker(Blocker.Kind.AGGREGATE, aggregate.span(), null));
    }

    /** Returns whether any column of the subject is, or may be, of these items. */
    static boolean touches(Condition condition, Set<Plan.From> items) {
        return condition.subject().equals(Term.Fn.ANYTHING)
                || condition
                        .subject()
                        .any(term -> term instanceof Term.Col col && !Collections.disjoint(col.from(), items));
    }

    /** Returns the condition over the columns of one FROM item's relation. */
    static @Nullable Condition inside(Condition condition, Plan.From item) {
        Term subject = condition.subject();
        if (subject.equals(Term.Fn.ANYTHING)) {
            return condition;
        }
        List<Term.Col> columns = subject.columns();
        List<Term.Col> own = new ArrayList<>(columns.size());
        boolean sure = true;
        for (Term.Col column : columns) {
            if (column.from().contains(item)) {
                own.add(Term.Col.own(column.name()));
                sure &= column.from().size() == 1;
            }
        }
        if (own.size() < columns.size()) {
            boolean matters = !own.isEmpty() && (condition.isTimeBound() || condition.test() == Condition.Test.PROBE);
            return matters ? condition.on(someFunctionOf(own)).reaching(Reach.MAYBE) : null;
        }
        Condition inside =
                condition.on(subject.replace(term -> term instanceof Term.Col col ? Term.Col.own(col.name()) : null));
        return sure ? inside : inside.reaching(Reach.MAYBE);
    }
}
