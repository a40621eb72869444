package dev.costlint.lint.editor;

import com.google.common.math.LongMath;
import dev.costlint.analysis.Coverage;
import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.UnionLoop;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.rows.Cardinality;
import dev.costlint.analysis.rows.Matching;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Plan;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * What the analysis knows of a file's models, to show among their text. These are facts, shown whether or not a rule
 * finds them worth a finding.
 *
 * @param headlines one for each model, at its start
 */
public record Outlook(List<Hint> hints, List<Hint> headlines) {
    /** A few words that follow a place, and a sentence that explains them. */
    public record Hint(Place place, String text, String reason) {}

    static Outlook of(List<Model> models) {
        Set<Hint> hints = new LinkedHashSet<>();
        List<Hint> headlines = new ArrayList<>();
        for (Model model : models) {
            for (Statement statement : model.usual().statements()) {
                statement.unionLoops().forEach(loop -> hints.add(onLoop(loop)));
                addJoins(statement, hints);
                addUnboundedReads(statement, hints);
            }
            headlines.add(headline(model));
        }
        return new Outlook(List.copyOf(hints), headlines);
    }

    private static Hint onLoop(UnionLoop loop) {
        Place place = loop.levels().get(0).site().place();
        String input = loop.branches().label();
        if (loop.unknownValues() != null) {
            return new Hint(place, "one read of " + input + " each", "It runs once per " + loop.unknownValues() + ".");
        }
        String factors = loop.levels().stream()
                .map(level -> Integer.toString(level.iterations()))
                .collect(Collectors.joining(" x "));
        return new Hint(
                place,
                "x" + loop.branches().plans().size() + " reads of " + input,
                "Each UNION branch of these " + factors + " iterations reads `" + input + "` again.");
    }

    private static void addJoins(Statement statement, Set<Hint> hints) {
        for (Plan.Join join : statement.all(Plan.Join.class)) {
            Matching matching = statement.matching(join);
            // Any further condition may well narrow the match to one row.
            if (matching.kind() == Matching.Kind.EQUALITY
                    && matching.equalities().size()
                            >= Walks.conjuncts(join.condition()).size()
                    && hasGrain(statement.rows(join.left()))
                    && hasGrain(statement.rows(join.right()))
                    && join.kind() != Plan.Join.Kind.SEMI
                    && join.kind() != Plan.Join.Kind.ANTI
                    && statement.model().cardinality(join) == Cardinality.MANY_TO_MANY) {
                hints.add(
                        new Hint(
                                statement.site(matching.span()).place(),
                                Cardinality.MANY_TO_MANY.words(),
                                "Both sides have known keys, and the join covers none of them. Declare a key that it does cover, if there is one."));
            }
        }
    }

    /** A DISTINCT over all columns does not show that fewer of them repeat. */
    private static boolean hasGrain(Rows rows) {
        return rows.keys().stream().anyMatch(key -> key.proof() != Key.Proof.DISTINCT);
    }

    private static void addUnboundedReads(Statement statement, Set<Hint> hints) {
        if (!statement.isIncrementalRun()) {
            return;
        }
        for (Read read : statement.reads()) {
            boolean hasHistory = statement.size(read).isLarge()
                    || (read.table().timeKey() != null && !read.table().size().isSmall());
            boolean isLimited = read.isBounded() || read.hasFixedPeriod() || read.isKeyedToNewRows();
            if (hasHistory && !isLimited && read.role().flows() && !statement.isThis(read)) {
                hints.add(new Hint(
                        statement.site(read.scan().span()).place(),
                        "all history",
                        "No time bound reaches `" + read.scan().table().label() + "` on an incremental run."));
            }
        }
    }

    private static Hint headline(Model model) {
        StringJoiner words = new StringJoiner(" · ").add(model.node().materialized());
        Statement main = model.usual().main();
        if (main == null) {
            return new Hint(
                    model.node().place(),
                    words.add("not analysed").toString(),
                    model.coverage().cause());
        }
        Map<String, Long> scans = main.scans().byRelation();
        long reads = scans.values().stream().reduce(0L, LongMath::saturatedAdd);
        words.add(counted(reads, "read") + " of " + counted(scans.size(), "table"));
        long factor = Factor.product(main.rows(main.root()).factors());
        if (factor > 1) {
            words.add("rows x" + Size.words(factor));
        }
        Size size = model.summary().relation().size();
        words.add(SizeWords.of(size));
        if (model.coverage().level() != Coverage.Level.ANALYSED) {
            words.add("partly analysed");
        }
        return new Hint(model.node().place(), words.toString(), size.reason());
    }

    private static String counted(long count, String noun) {
        return Size.words(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
