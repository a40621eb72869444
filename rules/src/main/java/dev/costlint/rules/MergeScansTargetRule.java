package dev.costlint.rules;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Strategy;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.warehouse.Increments;
import dev.costlint.warehouse.Warehouse;
import java.util.Comparator;
import java.util.List;

/** A merge or delete that searches all of a partitioned or clustered table for its keys. */
public final class MergeScansTargetRule implements Rule {
    @Override
    public String name() {
        return "merge-scans-target";
    }

    @Override
    public void check(Model model, Reporter reporter) {
        Statement statement = model.usual().main();
        if (statement == null || !statement.isIncrementalRun()) {
            return;
        }
        Strategy strategy = statement.strategy();
        Relation target = model.summary().relation();
        LayoutKey key = target.layout().stream()
                .filter(one -> one.kind() != LayoutKey.Kind.EVENT_TIME && (one.time() || isSequence(one)))
                .max(Comparator.comparing(LayoutKey::time))
                .orElse(null);
        if (key == null
                || strategy.effect() != Strategy.Effect.REPLACES_BY_KEY
                || strategy.boundsTarget()
                || target.size().isSmall()) {
            return;
        }
        Warehouse warehouse = statement.warehouse();
        Increments increments = warehouse.costs().increments();
        boolean keyHasTime = strategy.key().stream().anyMatch(key::covers);
        if (keyHasTime && increments.merge() != Increments.Merge.PREDICATE) {
            return;
        }
        boolean sure = key.time()
                && increments.merge() != Increments.Merge.UNVERIFIED
                && key.kind() == LayoutKey.Kind.PARTITION;
        String name = Words.code(target.label());
        String alias = strategy.name().equals("merge") ? "DBT_INTERNAL_DEST." : "";
        String predicate = alias + key.column() + " >= " + oldest(key, target, increments);
        reporter.report(
                        Severity.warningIf(sure && target.size().isLarge() && !Models.isRarelyBuilt(model.node())),
                        Models.configPlace(model.node(), "unique_key"),
                        sure
                                ? "each run searches every partition of " + name + " for its keys"
                                : "nothing bounds the part of " + name + " that each run searches for its keys")
                .label(name + " is " + key.words())
                .help(
                        "set `incremental_predicates=[\"" + predicate
                                + "\"]`, widened to reach as far back as any row of a run; an update to an older row would be inserted as a duplicate")
                .size(target.label(), target.size())
                .about("target");
    }

    /** A key that rounds a growing number keeps new rows together, as a time does. */
    private static boolean isSequence(LayoutKey key) {
        return key.term() instanceof Term.Fn fn
                && List.of("round", "floor", "trunc").contains(fn.name());
    }

    /** Returns SQL, of the key's type, for the earliest value that a run's rows are likely to have. */
    private static String oldest(LayoutKey key, Relation target, Increments increments) {
        Grain grain = target.column(key.column()).grain();
        // A key that is cut to a month or a week lies up to that long before its rows.
        long days = grain.compareTo(Grain.DAY) > 0 ? 10 + Grain.DAY.perDecade() / grain.perDecade() : 3;
        String now = grain.compareTo(Grain.DAY) >= 0 ? "current_date" : "current_timestamp";
        return key.time()
                ? increments.daysBefore().replace("3", Long.toString(days)).replace("%s", now)
                : "...";
    }
}
