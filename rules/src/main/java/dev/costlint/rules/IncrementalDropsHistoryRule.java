package dev.costlint.rules;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Strategy;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Value;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.warehouse.Increments;
import java.util.Objects;

/** A bounded run whose result replaces the whole table. */
public final class IncrementalDropsHistoryRule implements Rule {
    @Override
    public String name() {
        return "incremental-drops-history";
    }

    @Override
    public void check(Model model, Reporter reporter) {
        Statement run = model.usual().main();
        Statement full = model.fullBuild() == null ? null : model.fullBuild().main();
        if (run == null
                || full == null
                || run.isGuessed()
                || run.strategy().effect() != Strategy.Effect.REPLACES_TABLE
                || Models.consultsItself(run)) {
            return;
        }
        Condition bound = run.reads().stream()
                .filter(read -> read.role() == Role.ROWS)
                .flatMap(read -> read.conditions().stream())
                .filter(condition -> condition.isTimeBound()
                        && condition.written() != null
                        && condition.value().source() != Value.Source.UNKNOWN)
                .findFirst()
                .orElse(null);
        if (bound != null
                && run.rows(run.root()).recent()
                && !full.rows(full.root()).recent()) {
            Increments increments = run.warehouse().costs().increments();
            String keep = increments.overwrite() == Increments.Overwrite.TABLE
                    ? ""
                    : "partition the table by the bounded date, or ";
            reporter.report(
                            Severity.ERROR,
                            Models.configPlace(model.node(), "incremental_strategy"),
                            "`insert_overwrite` replaces the whole table on "
                                    + run.warehouse().title() + ", so each run deletes all rows before its bound")
                    .related(run.site(Objects.requireNonNull(bound.written()).span()), "only these rows are kept")
                    .help(keep + "set `incremental_strategy='" + increments.upsert()
                            + "'` and a `unique_key`; then run a full refresh to get the history back")
                    .about("history");
        }
    }
}
