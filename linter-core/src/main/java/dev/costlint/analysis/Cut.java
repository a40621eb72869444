package dev.costlint.analysis;

import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.plan.Plan;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a time bound falls across the groups of an aggregate, or the partitions of a window, above it.
 *
 * @param grain for {@link Kind#THROUGH_PERIOD}, the period of a group
 */
public record Cut(Kind kind, Read read, Condition bound, Grain grain) {
    public enum Kind {
        /** A key truncates the bounded column, and the bound may fall inside such a period. */
        THROUGH_PERIOD,
        /** No key has to do with time, so a group may have rows on both sides of the bound. */
        THROUGH_ENTITY
    }

    /** Returns how the bounds below a node cut groups with these keys, or null where they leave each whole, or may. */
    public static @Nullable Cut of(Statement statement, Plan input, List<Term> keys) {
        if (!statement.rows(input).recent() || statement.rows(input).keyWithin(keys) != null) {
            return null;
        }
        boolean keyedByTime = keys.stream()
                .anyMatch(key -> statement.model().columns().of(key).time());
        for (Read read : statement.trace(input, keys)) {
            List<Condition> bounds = read.timeBounds();
            if (read.role() == Role.ROWS && !bounds.isEmpty() && bounds.stream().allMatch(Cut::isPlain)) {
                Condition bound = bounds.get(0);
                Cut cut = of(read, bound, keyedByTime);
                if (cut != null && bounds.stream().allMatch(other -> of(read, other, keyedByTime) != null)) {
                    return cut;
                }
            }
        }
        return null;
    }

    private static boolean isPlain(Condition bound) {
        Value.Source source = bound.value().source();
        return bound.isLowerBound()
                && bound.reach() == Condition.Reach.SURE
                && bound.subject().column() != null
                && (source == Value.Source.CLOCK || source == Value.Source.WATERMARK);
    }

    private static @Nullable Cut of(Read read, Condition bound, boolean keyedByTime) {
        Term.Col column = Objects.requireNonNull(bound.subject().column());
        List<Term> keys = read.probes().values().stream()
                .map(Condition::subject)
                .filter(key -> key.any(column::equals))
                .toList();
        if (keys.isEmpty()) {
            return keyedByTime ? null : new Cut(Kind.THROUGH_ENTITY, read, bound, Grain.NONE);
        }
        Grain finest = keys.stream().map(Cut::grainOf).reduce(Grain.YEAR, Grain::finer);
        // Rows are cut at the coarsest of: the column's own steps, the tested expression's, and the value's.
        boolean whole = finest == Grain.NONE
                || Stream.of(
                                read.table().column(column.name()).grain(),
                                grainOf(bound.subject()),
                                bound.value().aligned())
                        .anyMatch(grain -> grain.alignsWith(finest) || grain == Grain.YEAR);
        // Runs that each stop at the start of a period leave the next to begin there.
        boolean stopsWhole = read.applied().stream()
                .anyMatch(end -> end.test() == Condition.Test.BELOW
                        && end.isOn(column.name())
                        && end.value().source() == Value.Source.CLOCK
                        && end.value().aligned().alignsWith(finest));
        return whole || (stopsWhole && !bound.value().lookback())
                ? null
                : new Cut(Kind.THROUGH_PERIOD, read, bound, finest);
    }

    private static Grain grainOf(Term term) {
        TimeFunctions.Truncation truncation = TimeFunctions.truncation(term);
        if (truncation != null) {
            return truncation.grain().coarser(grainOf(truncation.of()));
        }
        Term converted = TimeFunctions.converted(term);
        return converted == null ? Grain.NONE : grainOf(converted);
    }
}
