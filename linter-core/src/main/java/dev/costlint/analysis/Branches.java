package dev.costlint.analysis;

import dev.costlint.analysis.reads.ScanCounts;
import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.RowModel;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The branches of a union that take their rows from the same table or CTE.
 *
 * @param input the first read of it
 * @param table the table or view under it, where there is just one
 */
public record Branches(
        List<Plan> plans, Plan input, @Nullable Relation table, RowModel model) {
    /** Groups a union's branches by input, with those of unions that are its branches. Lone ones are left out. */
    static List<Branches> of(List<Plan> branches, RowModel model, Inputs inputs) {
        Map<Object, Integer> readers = new HashMap<>();
        List<List<Plan>> drivers = branches.stream().map(Labels::drivers).toList();
        drivers.forEach(chain -> chain.forEach(driver -> readers.merge(Labels.identity(driver), 1, Integer::sum)));
        Map<Object, Branches> groups = new LinkedHashMap<>();
        for (int at = 0; at < branches.size(); at++) {
            List<Plan> chain = drivers.get(at);
            Plan shared = chain.stream()
                    .filter(driver -> branches.size() == 1 || readers.getOrDefault(Labels.identity(driver), 0) > 1)
                    .findFirst()
                    .orElse(null);
            if (shared != null) {
                Relation table = chain.get(chain.size() - 1) instanceof Plan.Scan scan
                        ? inputs.of(scan.table()).relation()
                        : null;
                groups.computeIfAbsent(
                                Labels.identity(shared),
                                unused -> new Branches(new ArrayList<>(), shared, table, model))
                        .plans()
                        .add(branches.get(at));
            }
        }
        return List.copyOf(groups.values());
    }

    /** Returns the input's name, which for a CTE that only imports a table is the table's. */
    public String label() {
        Plan at = input;
        while (at instanceof Plan.CteRead read && ScanCounts.isPlainSelection(read.input())) {
            at = Labels.drivers(read.input()).get(0);
        }
        return Labels.of(at);
    }

    public Size size() {
        return model.of(input).size();
    }

    /** Returns whether each branch may return each row of the input. */
    public boolean multiplies() {
        return splitColumn() == null && plans.stream().noneMatch(Branches::groups);
    }

    public boolean filters() {
        return plans.stream().anyMatch(branch -> way(branch).stream().anyMatch(Plan.Filter.class::isInstance));
    }

    public boolean aggregates() {
        return plans.stream().allMatch(Branches::groups);
    }

    private static boolean groups(Plan branch) {
        return within(branch, Plan.Aggregate.class) != null || branch instanceof Plan.Distinct;
    }

    /** Returns a column that each branch filters to other constants than the rest. */
    public @Nullable String splitColumn() {
        List<Map<String, String>> filters =
                plans.stream().map(this::constantsByColumn).toList();
        return filters.get(0).keySet().stream()
                .filter(column -> filters.stream().allMatch(filter -> filter.containsKey(column))
                        && filters.stream()
                                        .map(filter -> filter.get(column))
                                        .distinct()
                                        .count()
                                == filters.size())
                .findFirst()
                .orElse(null);
    }

    /** Returns whether each branch reads its own part of the table's layout, so that no row is read twice. */
    public boolean readsOwnPartitions() {
        String column = splitColumn();
        return column != null && table != null && table.layout().stream().anyMatch(key -> key.covers(column));
    }

    private Map<String, String> constantsByColumn(Plan branch) {
        Map<String, String> constants = new LinkedHashMap<>();
        Set<String> closed = new HashSet<>();
        Set<String> bounded = new HashSet<>();
        for (Plan node : way(branch)) {
            for (Condition condition :
                    model.conditions().of(node instanceof Plan.Filter filter ? filter.condition() : null)) {
                Term.Col column = condition.subject().column();
                if (column != null && condition.narrows() && condition.reach() == Condition.Reach.SURE) {
                    constants.merge(column.name(), condition.value().text(), String::concat);
                    if (condition.picks() || !bounded.add(column.name())) {
                        closed.add(column.name());
                    }
                }
            }
        }
        constants.keySet().retainAll(closed);
        return constants;
    }

    /** Returns a branch's own read of the input. */
    public Plan readIn(Plan branch) {
        return Labels.drivers(branch).stream()
                .filter(driver -> Labels.identity(driver).equals(Labels.identity(input)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the nodes from a branch's top down to its read of the input. */
    private List<Plan> way(Plan branch) {
        Plan read = readIn(branch);
        return Labels.firstInputs(branch).stream()
                .takeWhile(node -> node != read)
                .toList();
    }

    /**
     * Returns the columns that the union turns into rows: one of each branch's own, which it selects or else filters
     * on. There are none where a branch does more than select and filter.
     */
    public List<String> meltedColumns() {
        if (plans.stream()
                .flatMap(branch -> way(branch).stream())
                .anyMatch(node -> node instanceof Plan.Join || node instanceof Plan.Window)) {
            return List.of();
        }
        List<String> selected = ownColumns(
                Plan.Project.class,
                expr -> expr instanceof Expr.Column
                        || (expr instanceof Expr.Call call && call.name().equals("cast")));
        return selected.isEmpty() ? ownColumns(Plan.Filter.class, expr -> true) : selected;
    }

    private List<String> ownColumns(Class<? extends Plan> clause, Predicate<Expr> counts) {
        List<Set<String>> used = plans.stream()
                .map(branch -> way(branch).stream()
                        .filter(clause::isInstance)
                        .flatMap(node -> node.expressions().stream())
                        .filter(counts)
                        .flatMap(expr -> Term.of(expr).columns().stream())
                        .map(Term.Col::name)
                        .collect(Collectors.toCollection(LinkedHashSet::new)))
                .collect(Collectors.toList());
        Set<String> common = new HashSet<>(used.get(0));
        used.forEach(common::retainAll);
        used.forEach(names -> names.removeAll(common));
        boolean alike =
                used.stream().allMatch(names -> names.size() == used.get(0).size());
        return alike ? used.stream().flatMap(Set::stream).distinct().toList() : List.of();
    }

    private static <T extends Plan> @Nullable T within(Plan select, Class<T> type) {
        for (Plan at = select; at instanceof Plan.Unary unary && !(at instanceof Plan.From); at = unary.input()) {
            if (type.isInstance(at)) {
                return type.cast(at);
            }
        }
        return null;
    }
}
