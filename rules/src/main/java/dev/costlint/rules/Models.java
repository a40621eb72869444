package dev.costlint.rules;

import dev.costlint.analysis.Model;
import dev.costlint.analysis.Statement;
import dev.costlint.analysis.Strategy;
import dev.costlint.analysis.declared.DeclaredSizes;
import dev.costlint.analysis.reads.Read;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.project.Node;
import dev.costlint.project.Setting;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What rules about a whole model share. */
final class Models {
    private static final Pattern INTERNAL = Pattern.compile("^(stg|int|base|tmp)_|_(stg|int|tmp)_|_tmp$");

    private static final Pattern ROLLUP = Pattern.compile("(^|_)(daily|weekly|monthly|summary|aggregated)(_|$)");

    private static final Pattern RARE =
            Pattern.compile("(^|[_-])(static|manual|ad_?hoc|one_?off|backfill|archived?|excluded?)($|[_-])");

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

    /** Returns whether a table is one of things that keep happening, by its layout or its name. */
    static boolean isHistory(Relation table) {
        return table.timeKey() != null
                || DeclaredSizes.isStream(table.label())
                || table.size().isMeasured();
    }

    /** Returns whether its name says that it is already summed up, and so may be short although it is incremental. */
    static boolean isRollup(Relation table) {
        return !table.size().isMeasured() && ROLLUP.matcher(table.label()).find();
    }

    /** Returns the read with the firmest evidence of being large, of those that give rows and may be many. */
    static @Nullable Read largest(Statement statement, List<Read> reads) {
        return reads.stream()
                .filter(read -> isWork(statement, read))
                .max(Comparator.comparing((Read read) -> statement.size(read).isLarge())
                        .thenComparing(read -> read.table().size().isLarge())
                        .thenComparing(read -> isHistory(read.table())))
                .orElse(null);
    }

    static boolean isWork(Statement statement, Read read) {
        return read.role().flows()
                && !statement.isThis(read)
                && read.table().size().mayBeMany();
    }

    /** Returns whether the model consults its own stored rows for more than a watermark. */
    static boolean consultsItself(Statement statement) {
        return statement.reads().stream()
                .anyMatch(read -> statement.isThis(read)
                        && !read.isTotalled()
                        && (read.role() != Role.SCALAR || read.trail().nearest(Plan.Join.class) != null)
                        && read.trail().nearest(Plan.Limit.class) == null);
    }

    /** Returns the aggregate functions of the SELECT that a grouping is part of. */
    static List<Expr.Aggregated> aggregates(Plan grouping, Statement statement) {
        List<Expr.Aggregated> calls = new ArrayList<>();
        selectAbove(grouping, statement).expressions().forEach(item -> Walks.find(item, Expr.Aggregated.class, calls));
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

    /** Returns the select list of the SELECT that a node is part of. */
    static Plan selectAbove(Plan node, Statement statement) {
        Plan above = node;
        while (!(above instanceof Plan.Project) && !statement.readers(above).isEmpty()) {
            above = statement.readers(above).get(0);
        }
        return above;
    }

    /** Returns whether an expression uses, or may use, a column of one side of a join. */
    static boolean uses(Expr expr, Plan side) {
        List<Plan.From> items = Walks.items(side);
        return Walks.any(
                expr, part -> part instanceof Expr.Column column && !Collections.disjoint(column.from(), items));
    }

    /** Returns the model's query in its incremental run, unless it has none or an unknown value chose it. */
    static @Nullable Statement incrementalRun(Model model) {
        Statement statement = model.usual().main();
        return statement == null || !statement.isIncrementalRun() || statement.isGuessed() ? null : statement;
    }

    /** Returns whether its tags say that scheduled runs leave it out, so that what it repeats costs little. */
    static boolean isRarelyBuilt(Node node) {
        return node.value("tags") instanceof List<?> tags
                && tags.stream()
                        .anyMatch(tag -> RARE.matcher(String.valueOf(tag)).find());
    }
}
