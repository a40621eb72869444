package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Strategy;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.project.Node;
import dev.costlint.project.Setting;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What rules about a whole model share. */
final class Models {
    private static final Pattern INTERNAL = Pattern.compile("^(stg|int|base|tmp)_|_(stg|int|tmp)_|_tmp$");

    private Models() {}

    /** Returns where a config is set, if that is in the model's file, and else the start of the file. */
    static Place configPlace(Node node, String key) {
        Setting setting = node.config().get(key);
        return setting != null && setting.place().path().equals(node.place().path()) ? setting.place() : node.place();
    }

    /** Returns whether only the project's models can be taken to read it: dashboards leave no trace in the graph. */
    static boolean isInternal(Node node, Size size) {
        return !node.described().published()
                && (size.isMeasured() || INTERNAL.matcher(node.label()).find());
    }

    /** Returns the column by which a read's rows arrive, as far as is known. */
    static @Nullable String timeColumn(Read read, Statement statement) {
        LayoutKey key = read.table().timeKey();
        if (key != null) {
            return key.column();
        }
        Stream<String> traced = new TreeMap<>(read.probes())
                .values().stream()
                        .filter(probe -> probe.subject() instanceof Term.Col)
                        .map(probe -> probe.subject().sql());
        return Stream.of(traced, read.table().table().columns().names().stream(), statement.columns().names().stream())
                .flatMap(names -> names)
                .filter(ColumnNames::isTime)
                .findFirst()
                .orElse(null);
    }

    /** Returns a filter to paste into an incremental model, with a lookback for late rows. */
    static String watermark(String column, Statement statement) {
        String own = statement.columns().names().contains(column)
                ? column
                : statement.columns().names().stream()
                        .filter(ColumnNames::isTime)
                        .findFirst()
                        .orElse(column);
        String bound = statement.warehouse().costs().increments().daysBefore().replace("%s", "max(" + own + ")");
        return Words.code(
                "{% if is_incremental() %} where " + column + " >= (select " + bound + " from {{ this }}) {% endif %}");
    }

    /** Returns whether the model consults its own stored rows for more than a watermark. */
    static boolean consultsItself(Statement statement) {
        return statement.reads().stream()
                .anyMatch(read -> statement.isThis(read) && read.role() != Role.SCALAR && !read.isTotalled());
    }

    /** Returns the aggregate functions of the SELECT that a grouping is part of. */
    static List<Expr.Aggregated> aggregates(Plan grouping, Statement statement) {
        Plan above = grouping;
        while (!(above instanceof Plan.Project) && !statement.readers(above).isEmpty()) {
            above = statement.readers(above).get(0);
        }
        List<Expr.Aggregated> calls = new ArrayList<>();
        above.expressions().forEach(item -> Walks.find(item, Expr.Aggregated.class, calls));
        return calls;
    }

    /** Returns whether it stamps each run's rows with the time, to keep a history of an input that changes. */
    static boolean keepsSnapshots(Statement statement) {
        Strategy strategy = statement.strategy();
        return statement.all(Plan.Project.class).stream()
                .flatMap(project -> project.items().stream())
                .anyMatch(item -> (strategy.effect() != Strategy.Effect.REPLACES_BY_KEY
                                || strategy.key().contains(item.name()))
                        && statement.model().values().of(item.value()).source() == Value.Source.CLOCK);
    }
}
