package dev.costlint.cli.report;

import dev.costlint.analysis.Attempt;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.project.Node;
import dev.costlint.source.Placeholder;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A statement's plan as trees, one for its query and one for each CTE, with what is known at each node. */
public final class Explanation {
    private record Step(String words, int line, Rows rows, List<String> scans, List<Step> inputs) {}

    private final Statement statement;
    private final Relation result;
    private final ToIntFunction<Span> lines;
    private final IdentityHashMap<Plan, List<Read>> readsByScan = new IdentityHashMap<>();
    private final Map<Cte, Step> ctes = new LinkedHashMap<>();
    private final Step query;

    public Explanation(Statement statement, Relation result, ToIntFunction<Span> lines) {
        this.statement = statement;
        this.result = result;
        this.lines = lines;
        statement
                .reads()
                .forEach(read -> readsByScan
                        .computeIfAbsent(read.scan(), unused -> new ArrayList<>())
                        .add(read));
        statement.all(Plan.CteRead.class).forEach(read -> ctes.computeIfAbsent(read.cte(), cte -> step(cte.plan())));
        this.query = step(statement.root());
    }

    private Step step(Plan plan) {
        if (plan instanceof Plan.From from) {
            return step(from.input());
        }
        List<Plan> inputs = new ArrayList<>(plan instanceof Plan.CteRead ? List.of() : plan.inputs());
        Walks.subqueries(plan).forEach(subquery -> inputs.add(subquery.plan()));
        List<String> scans = readsByScan.getOrDefault(plan, List.of()).stream()
                .map(this::words)
                .distinct()
                .toList();
        return new Step(
                new PlanWords(statement).of(plan),
                lines.applyAsInt(plan.span()),
                statement.rows(plan),
                scans,
                inputs.stream().map(this::step).toList());
    }

    private String words(Read read) {
        long scans = statement.scans().byRelation().getOrDefault(read.table().id(), 1L);
        List<String> parts = new ArrayList<>();
        parts.add(read.table().label() + (scans > 1 ? " (" + Size.words(scans) + " scans in all)" : ""));
        for (LayoutKey key : read.table().layout()) {
            String verdict = Attempt.on(read, key, statement.warehouse()).stream()
                    .map(Attempt::verdict)
                    .min(Comparator.naturalOrder())
                    .map(PlanWords::lower)
                    .orElse("not filtered");
            parts.add(key.words() + ": " + verdict);
        }
        read.conditions().stream()
                .filter(condition -> condition.narrows() || condition.isTimeBound())
                .map(PlanWords::of)
                .distinct()
                .forEach(parts::add);
        return String.join("; ", parts) + (read.isBounded() ? "" : "; no time bound");
    }

    public void write(boolean asJson, Writer out) throws IOException {
        Node node = statement.node();
        String run = statement.isIncrementalRun() ? "incremental" : "full";
        if (asJson) {
            List<?> named = ctes.entrySet().stream()
                    .map(cte -> Json.object(
                            "name",
                            cte.getKey().name(),
                            "runs",
                            statement.scans().runs(cte.getKey().plan()),
                            "plan",
                            json(cte.getValue())))
                    .toList();
            Json.write(
                    Json.object(
                            "model",
                            node.label(),
                            "materialized",
                            node.materialized(),
                            "run",
                            run,
                            "size",
                            json(result.size()),
                            "keys",
                            result.keys().stream().map(Explanation::json).toList(),
                            "scans",
                            statement.scans().byRelation(),
                            "plan",
                            json(query),
                            "ctes",
                            named),
                    out);
            return;
        }
        StringBuilder text = new StringBuilder();
        line(
                text,
                node.label() + ": " + node.materialized() + ", " + run + " run on "
                        + statement.warehouse().title());
        line(text, words(result.size()));
        result.keys().forEach(key -> line(text, words(key)));
        ctes.forEach((cte, step) -> {
            long runs = statement.scans().runs(cte.plan());
            line(text.append('\n'), "with " + cte.name() + (runs > 1 ? " (run " + Size.words(runs) + " times)" : ""));
            draw(step, "└─ ", "   ", text);
        });
        line(text.append('\n'), "query");
        draw(query, "└─ ", "   ", text);
        out.write(text.toString());
    }

    /** Shows a fact only at the node where it first holds. */
    private static void draw(Step step, String lead, String indent, StringBuilder text) {
        line(text, lead + step.words() + "  [line " + step.line() + "]");
        List<String> facts = facts(step.rows());
        step.inputs().stream().limit(1).forEach(input -> facts.removeAll(facts(input.rows())));
        step.scans().forEach(scan -> facts.add("reads " + scan));
        facts.forEach(fact -> line(text, indent + (step.inputs().isEmpty() ? "  " : "│ ") + fact));
        for (int at = 0; at < step.inputs().size(); at++) {
            boolean isLast = at == step.inputs().size() - 1;
            draw(step.inputs().get(at), indent + (isLast ? "└─ " : "├─ "), indent + (isLast ? "   " : "│  "), text);
        }
    }

    private static void line(StringBuilder text, String line) {
        text.append(Ink.plain(Placeholder.hidden(line))).append('\n');
    }

    private static List<String> facts(Rows rows) {
        List<String> facts = new ArrayList<>(List.of(words(rows.size())));
        rows.keys().forEach(key -> facts.add(words(key)));
        if (!rows.factors().isEmpty()) {
            facts.add("rows x " + Size.words(Factor.product(rows.factors())) + ": "
                    + String.join(
                            " x ", rows.factors().stream().map(Factor::words).toList()));
        }
        if (rows.recent()) {
            facts.add("limited by a time bound");
        }
        return facts;
    }

    private static String words(Size size) {
        return "size " + PlanWords.lower(size.level()) + ": " + size.reason();
    }

    private static String words(Key key) {
        return key.terms().isEmpty()
                ? "at most one row"
                : "key (" + String.join(", ", key.names()) + "): " + key.proof().reason();
    }

    private static Map<String, @Nullable Object> json(Step step) {
        Rows rows = step.rows();
        return Json.object(
                "step",
                step.words(),
                "line",
                step.line(),
                "size",
                json(rows.size()),
                "keys",
                rows.keys().stream().map(Explanation::json).toList(),
                "rowMultiplier",
                Factor.product(rows.factors()),
                "factors",
                rows.factors().stream().map(Factor::words).toList(),
                "bounded",
                rows.recent(),
                "reads",
                step.scans(),
                "inputs",
                step.inputs().stream().map(Explanation::json).toList());
    }

    private static Map<String, @Nullable Object> json(Size size) {
        return Json.object("level", PlanWords.lower(size.level()), "rows", size.rows(), "reason", size.reason());
    }

    private static Map<String, @Nullable Object> json(Key key) {
        return Json.object(
                "columns",
                key.names(),
                "proven",
                key.proof().isProven(),
                "reason",
                key.proof().reason());
    }
}
