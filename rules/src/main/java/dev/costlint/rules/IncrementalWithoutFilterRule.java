package dev.costlint.rules;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Size;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Plan;
import java.util.List;

/** An incremental run that reads all that a full build reads. */
public final class IncrementalWithoutFilterRule implements Rule {
    @Override
    public String name() {
        return "incremental-without-filter";
    }

    @Override
    public void check(Model model, Reporter reporter) {
        Statement statement = Models.incrementalRun(model);
        if (statement == null || statement.rows(statement.root()).recent() || Models.keepsSnapshots(statement)) {
            return;
        }
        List<Read> reads = model.usual().statements().stream()
                .flatMap(one -> one.reads().stream().filter(read -> !one.isThis(read)))
                .toList();
        Read main = Models.largest(statement, reads);
        if (main == null
                || !statement.all(Plan.Opaque.class).isEmpty()
                || reads.stream().anyMatch(Read::isBounded)) {
            return;
        }
        Size size = statement.size(main);
        String input = main.scan().table().label();
        reporter.report(
                        Severity.warningIf(size.isLarge()
                                && !main.hasFixedPeriod()
                                && (size.isMeasured()
                                        || (!Models.consultsItself(statement)
                                                && (main.table().size().isLarge() || hasTimes(statement))))),
                        Models.configPlace(model.node(), "materialized"),
                        "each incremental run of " + Words.code(model.node().label()) + " reads all of "
                                + Words.code(input) + ", as a full build does")
                .related(statement.site(main.scan().span()), "no time bound reaches this")
                .help(help(main, statement))
                .size(main.table().label(), size)
                .about(main.table().label());
    }

    private static String help(Read read, Statement statement) {
        Watermark watermark = Watermark.of(read, statement);
        if (statement.strategy().name().equals("microbatch")) {
            return "set `event_time" + (watermark == null ? "" : ": " + watermark.input()) + "` on "
                    + Words.code(read.scan().table().label()) + ": dbt limits a batch only on inputs that have it";
        }
        return watermark == null
                ? "make the model a table, which saves the merge; or carry a time of the input into the result, and bound the run by it"
                : watermark.advice(statement.strategy().replaces());
    }

    /** A result with no time in it is a list of things, for which being incremental is no sign of size. */
    private static boolean hasTimes(Statement statement) {
        return !statement.columns().complete()
                || statement.columns().names().stream()
                        .anyMatch(name -> statement
                                .model()
                                .columns()
                                .of(statement.root(), name)
                                .time());
    }
}
