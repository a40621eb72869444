package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.rows.ColumnTracer;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.warehouse.Increments;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to bound a read by what the model has already built.
 *
 * @param input the time column of the read's table
 * @param output the column of the result that is made from it, row by row or as a key
 */
record Watermark(String input, String output, Grain grain, Increments increments) {
    /** Returns one where the result carries a time of the read past every window and grouping, so that old rows stay as they are. */
    static @Nullable Watermark of(Read read, Statement statement) {
        ColumnTracer columns = statement.model().columns();
        List<String> times = statement.columns().names().stream()
                .filter(name -> columns.of(statement.root(), name).time())
                .toList();
        Read traced = statement
                .trace(statement.root(), times.stream().<Term>map(Term.Col::own).toList())
                .stream()
                .filter(other -> other.scan().equals(read.scan())
                        && other.table().id().equals(read.table().id()))
                .findFirst()
                .orElse(null);
        LayoutKey key = read.table().timeKey();
        List<Watermark> found = new ArrayList<>();
        for (int at = 0; traced != null && at < times.size(); at++) {
            Condition probe = traced.probes().get(Integer.toString(at));
            Term.Col column = probe == null || probe.blocker() != null
                    ? null
                    : probe.subject().column();
            if (column != null && (key == null || key.covers(column.name()))) {
                found.add(new Watermark(
                        column.name(),
                        times.get(at),
                        columns.of(statement.root(), times.get(at)).grain(),
                        statement.warehouse().costs().increments()));
            }
        }
        return found.stream().min(Comparator.comparing(Watermark::grain)).orElse(null);
    }

    /** Returns what to paste and what it risks. A lookback needs a key to replace rows by. */
    String advice(boolean hasKey) {
        // Going back some days from the start of a month would cut the month before in two.
        boolean looksBack = grain.compareTo(Grain.DAY) <= 0;
        String latest = "max(" + output + ")";
        String condition = input + " >= (select "
                + (looksBack ? increments.daysBefore().replace("%s", latest) : latest) + " from {{ this }})";
        return (hasKey ? "" : "set a `unique_key`, and ") + "under `is_incremental()` add the condition "
                + Words.code(condition) + "; rows that arrive or change "
                + (looksBack ? "more than three days late" : "after their " + grain.word() + " has ended")
                + " then need a full refresh";
    }
}
