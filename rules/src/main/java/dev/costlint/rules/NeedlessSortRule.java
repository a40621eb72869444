package dev.costlint.rules;

import dev.costlint.analysis.Statement;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Walks;
import dev.costlint.lint.Reporter;
import dev.costlint.lint.Rule;
import dev.costlint.lint.Severity;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.warehouse.Execution;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An ORDER BY that nothing uses. */
public final class NeedlessSortRule implements Rule {

    private enum Use {
        NONE,
        /** It orders the model's own result. */
        FINAL,
        NEEDED
    }

    @Override
    public String name() {
        return "needless-sort";
    }

    @Override
    public void check(Statement statement, Reporter reporter) {
        Execution execution = statement.warehouse().costs().execution();
        for (Plan.Sort sort : statement.all(Plan.Sort.class)) {
            Size size = statement.size(sort.input());
            boolean isSummedUp = size.basis() == Size.Basis.GROUPED
                    && statement.readsUnder(sort).stream()
                            .noneMatch(read -> statement.size(read).isLarge());
            Use use = size.isSmall() || isSummedUp || picksRows(sort)
                    ? Use.NEEDED
                    : use(sort, statement, new HashSet<>());
            boolean isStored = use == Use.FINAL && statement.node().isStored();
            Execution.Sorts fate = isStored ? execution.finalSorts() : execution.innerSorts();
            // A view's order is often meant for whoever looks at it.
            boolean mayServe = use == Use.FINAL && (fate != Execution.Sorts.RUN || !size.isLarge() || !isStored);
            if (use == Use.NEEDED || mayServe || fate == Execution.Sorts.DROPPED) {
                continue;
            }
            String name = Labels.of(sort.input());
            reporter.report(
                            Severity.warningIf(size.isLarge() && fate == Execution.Sorts.RUN),
                            statement.site(sort.span()),
                            "nothing uses this order of " + Words.code(name))
                    .label(isStored ? "a table keeps no order for its readers" : "no LIMIT follows")
                    .note(
                            fate == Execution.Sorts.RUN
                                    ? statement.warehouse().title() + " sorts the rows all the same"
                                    : null)
                    .help("remove the ORDER BY")
                    .fix(SortFix.of(sort, statement))
                    .size(name, size)
                    .about(name);
        }
    }

    private static Use use(Plan node, Statement statement, Set<Cte> seen) {
        List<Plan> readers = statement.readers(node);
        if (readers.isEmpty()) {
            return node == statement.root() ? Use.FINAL : Use.NEEDED;
        }
        if (readers.get(0) instanceof Plan.CteRead read && !seen.add(read.cte())) {
            return Use.NONE;
        }
        return readers.stream()
                .map(reader -> useBy(reader, statement, seen))
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private static Use useBy(Plan reader, Statement statement, Set<Cte> seen) {
        if (reader instanceof Plan.Limit || reader instanceof Plan.Opaque) {
            return Use.NEEDED;
        } else if (reader instanceof Plan.Window window) {
            return window.calls().stream()
                            .anyMatch(call ->
                                    call.orderBy().stream().allMatch(order -> order.key() instanceof Expr.Literal))
                    ? Use.NEEDED
                    : Use.NONE;
        } else if (reader instanceof Plan.Aggregate) {
            return Models.aggregates(reader, statement).stream()
                            .anyMatch(call ->
                                    SortFix.KEEPS_ORDER.matcher(call.name()).matches())
                    ? Use.NEEDED
                    : Use.NONE;
        }
        return reader instanceof Plan.Join || reader instanceof Plan.Union || reader instanceof Plan.Sort
                ? Use.NONE
                : use(reader, statement, seen);
    }

    /** Under DISTINCT ON, the ORDER BY is also that of the window which keeps each first row. */
    private static boolean picksRows(Plan.Sort sort) {
        return sort.input() instanceof Plan.Filter qualify
                && Walks.any(
                        qualify.condition(),
                        part -> part instanceof Expr.Over call
                                && call.orderBy().stream()
                                        .anyMatch(order ->
                                                sort.keys().stream().anyMatch(key -> key.key() == order.key())));
    }
}
