package dev.costlint.rules;

import dev.costlint.analysis.Grouping;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Walks;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;
import java.util.Objects;

/** An ordered window over all rows, or over a few very large partitions. */
public final class UnpartitionedWindowRule implements Rule {
    @Override
    public String name() {
        return "unpartitioned-window";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        for (Grouping grouping : statement.windows()) {
            Plan input = grouping.window().input();
            Rows rows = statement.rows(input);
            Size size = rows.size();
            boolean isCheap = (size.isSmall() && size.basis() != Size.Basis.SEED)
                    || size.basis() == Size.Basis.GROUPED
                    || size.basis() == Size.Basis.COUNTED;
            if (!grouping.isUnpartitioned() || isCheap) {
                continue;
            }
            String name = Labels.of(input);
            long partitions = Objects.requireNonNull(grouping.partitions());
            String message = partitions <= 1
                    ? "this window sorts all rows of " + Words.code(name) + " as one partition"
                    : "this window sorts all rows of " + Words.code(name) + " in only " + partitions + " partitions";
            reporter.report(
                            Severity.warningIf(size.isLarge()
                                    && !rows.recent()
                                    && (size.isMeasured() || !keepsTop(grouping, statement))),
                            statement.site(grouping.call().span()),
                            message)
                    .label(grouping.partition().isEmpty() ? "no PARTITION BY" : "few values of its PARTITION BY")
                    .note(
                            partitions <= 1
                                    ? statement.warehouse().costs().execution().globalWindow()
                                    : null)
                    .help(help(grouping.call().function()))
                    .size(name, size)
                    .about(name);
        }
    }

    /** An engine may find the first few rows without sorting the rest. */
    private static boolean keepsTop(Grouping grouping, Statement statement) {
        return statement.readers(grouping.window()).stream()
                .anyMatch(reader -> reader instanceof Plan.Filter qualify
                        && Walks.any(qualify.condition(), part -> part == grouping.call()));
    }

    private static String help(String function) {
        return switch (function) {
            case "row_number", "rank", "dense_rank" ->
                "for a unique id, hash the row's key instead; for the top rows, use ORDER BY with LIMIT; otherwise partition by a column with many values";
            default ->
                "partition by a column with many values, or aggregate first (by day, say) and run the window over those few rows";
        };
    }
}
