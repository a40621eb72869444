package dev.costlint.analysis;

import dev.costlint.analysis.declared.Relations;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.Value;
import dev.costlint.jinja.Rendered;
import dev.costlint.plan.Plan;
import dev.costlint.project.Compiled;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.Run;
import dev.costlint.source.Place;
import dev.costlint.sql.Planned;
import dev.costlint.sql.Planner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a model.
 *
 * @param main its query; null where that has no plan
 * @param statements the tables that it builds on the way, and last its query
 * @param problems why it could not be rendered or planned
 */
public record AnalysedRun(
        @Nullable Statement main,
        List<Statement> statements,
        Coverage coverage,
        List<Problem> problems,
        List<Compiled.Guess> guesses) {
    /** Plans and analyses a compiled run. */
    static AnalysedRun of(
            Node node, Run run, Compiled compiled, Relations relations, Function<NodeId, Summary> summaries) {
        Rendered sql = compiled.sql();
        if (sql == null) {
            return unplanned(compiled.problems(), compiled.unknowns());
        }
        RunInputs inputs = new RunInputs(node.id(), compiled.relations(), relations, summaries);
        boolean guessed = compiled.unknowns().stream().anyMatch(Compiled.Guess::decidedBranch);
        Statement.Context context = new Statement.Context(
                node, run, relations, inputs, !compiled.unknowns().isEmpty(), guessed);
        Statement.Context certain = new Statement.Context(node, run, relations, inputs, context.hasUnknowns(), false);
        List<Statement> statements = new ArrayList<>();
        for (int at = 0; at < compiled.queries().size(); at++) {
            addQuery(
                    at,
                    compiled.queries().get(at),
                    at < compiled.certainQueries() ? certain : context,
                    inputs,
                    statements);
        }
        Planned planned = Planner.plan(sql.text(), relations.warehouse(), inputs);
        Plan plan = planned.plan();
        Statement main = plan == null ? null : new Statement(context, sql, plan, planned.columns());
        Coverage.Level level = level(planned, main, compiled);
        List<Problem> problems = new ArrayList<>(compiled.problems());
        Problem why = level == Coverage.Level.ANALYSED ? null : whyNot(node, planned, sql, compiled.unknowns());
        if (why != null && level == Coverage.Level.NOT_ANALYSED) {
            problems.add(why);
        }
        if (main != null) {
            statements.add(main);
        }
        return new AnalysedRun(
                main,
                statements,
                new Coverage(level, why == null ? "" : why.message(), planned.tokens(), planned.opaqueTokens()),
                problems,
                compiled.unknowns());
    }

    static AnalysedRun unplanned(List<Problem> problems, List<Compiled.Guess> guesses) {
        return new AnalysedRun(
                null,
                List.of(),
                new Coverage(
                        Coverage.Level.NOT_ANALYSED,
                        problems.isEmpty() ? "" : problems.get(0).message(),
                        0,
                        0),
                problems,
                guesses);
    }

    /** A query of the template either builds a table that later SQL reads, or gives a value such as a watermark. */
    private static void addQuery(
            int index, Rendered sql, Statement.Context context, RunInputs inputs, List<Statement> statements) {
        Planned planned = Planner.plan(sql.text(), context.relations().warehouse(), inputs);
        Plan plan = planned.plan();
        if (plan == null) {
            return;
        }
        Statement statement = new Statement(context, sql, plan, planned.columns());
        if (planned.creates().isEmpty()) {
            Value value = statement.model().values().ofQuery(plan);
            inputs.addQueryValue(
                    index,
                    value.moves() && planned.columns().names().size() == 1 ? value : Value.of(Value.Source.UNKNOWN));
        } else {
            inputs.addTemporary(
                    planned.creates().get(planned.creates().size() - 1),
                    Summaries.ofTemporary(statement, planned.creates()));
            statements.add(statement);
        }
    }

    private static Coverage.Level level(Planned planned, @Nullable Statement main, Compiled compiled) {
        if (main == null
                || planned.opaqueTokens() * 2 > planned.tokens()
                || (main.root() instanceof Plan.Opaque opaque && opaque.inputs().isEmpty())) {
            return Coverage.Level.NOT_ANALYSED;
        }
        return planned.opaqueTokens() > 0
                        || !compiled.unknowns().isEmpty()
                        || !compiled.problems().isEmpty()
                ? Coverage.Level.PARTIAL
                : Coverage.Level.ANALYSED;
    }

    private static Problem whyNot(Node node, Planned planned, Rendered sql, List<Compiled.Guess> guesses) {
        Planned.Gap gap = planned.gaps().stream()
                .max(Comparator.comparingInt(
                        one -> one.span().end() - one.span().start()))
                .orElse(null);
        Place place = gap == null
                ? node.place()
                : new Locator(sql, node.place()).site(gap.span()).place();
        if (guesses.isEmpty()) {
            String cause = gap == null ? "its SQL is not understood" : gap.cause();
            return new Problem(
                    Problem.Kind.GAP,
                    place,
                    cause,
                    "`costlint render` shows the SQL; if the warehouse runs it, the gap is costlint's",
                    List.of());
        }
        Compiled.Guess guess = guesses.get(0);
        String help = guess.missingPackage() != null
                ? "run `dbt deps`"
                : "`costlint render` shows the SQL; give missing values with --vars or the environment";
        return new Problem(Problem.Kind.GAP, place, "its SQL depends on " + guess.what(), help, List.of());
    }
}
