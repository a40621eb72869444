package dev.costlint.analysis;

import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Shapes;
import dev.costlint.analysis.term.Term;
import dev.costlint.warehouse.Pruning;
import dev.costlint.warehouse.Pruning.Verdict;
import dev.costlint.warehouse.Shape;
import dev.costlint.warehouse.Storage;
import dev.costlint.warehouse.Warehouse;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A condition on a layout key, judged by the warehouse's pruning.
 *
 * @param shape what about it is the worst for pruning; null for a bare column and a constant
 */
public record Attempt(Condition condition, @Nullable Shape shape, Verdict verdict) {
    /** Returns the conditions that reach a read and test one of its layout keys. */
    public static List<Attempt> on(Read read, LayoutKey key, Warehouse warehouse) {
        Storage storage = warehouse.costs().storage();
        Pruning pruning = switch (key.kind()) {
            case PARTITION -> key.term() instanceof Term.Col ? storage.partitions() : storage.ordering();
            case ORDER -> storage.ordering();
            case EVENT_TIME -> storage.undeclared();
            // Any expression over the suffix alone picks tables, but none that needs a subquery.
            case SUFFIX ->
                new Pruning(EnumSet.range(Shape.TO_DATE, Shape.INFIX_PATTERN), Set.of(), Set.of(Shape.SCALAR_SUBQUERY));
        };
        return read.applied().stream()
                .filter(condition -> condition.isOn(key.column()) && isFilter(condition))
                .map(condition -> of(
                        condition,
                        condition.subject().any(key.term()::equals) ? key.term() : Term.Col.own(key.column()),
                        pruning))
                .toList();
    }

    private static boolean isFilter(Condition condition) {
        return condition.narrows()
                || condition.test() == Condition.Test.PATTERN
                || condition.test() == Condition.Test.MATCHES;
    }

    private static Attempt of(Condition condition, Term key, Pruning pruning) {
        List<Shape> shapes = Shapes.around(key, condition.subject());
        if (condition.test() == Condition.Test.PATTERN) {
            shapes.add(Shape.INFIX_PATTERN);
        }
        if (condition.reach() == Condition.Reach.ALTERNATIVE) {
            shapes.add(Shape.OR_ACROSS_COLUMNS);
        }
        if (condition.value().delivery() == Value.Delivery.SUBQUERY) {
            shapes.add(condition.test() == Condition.Test.MATCHES ? Shape.IN_SUBQUERY : Shape.SCALAR_SUBQUERY);
        } else if (condition.value().delivery() == Value.Delivery.JOIN) {
            shapes.add(Shape.JOINED_VALUE);
        }
        return worst(condition, shapes, pruning);
    }

    /** Judges the functions that a predicate itself puts around a column, on a table of unknown layout. */
    public static Attempt asWritten(Condition condition, Term subject, Term.Col column, Warehouse warehouse) {
        return worst(
                condition,
                Shapes.around(column, subject),
                warehouse.costs().storage().undeclared());
    }

    private static Attempt worst(Condition condition, List<Shape> shapes, Pruning pruning) {
        Shape worst = shapes.stream()
                .filter(shape -> shape != Shape.UNTOLD)
                .max(Comparator.comparing(pruning::of))
                .orElse(null);
        return new Attempt(condition, worst, worst == null ? Verdict.PRUNES : pruning.of(worst));
    }

    /** Returns whether it is known to skip old or other rows. An upper bound skips next to nothing. */
    public boolean skips() {
        return verdict == Verdict.PRUNES && condition.test() != Condition.Test.BELOW;
    }
}
