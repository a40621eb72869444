package dev.costlint.analysis.term;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what a column's name means one level further down a plan. */
public final class Definitions {
    private final IdentityHashMap<Plan.Project, Map<String, Expr>> items = new IdentityHashMap<>();
    private final IdentityHashMap<Plan.Union, Map<String, Integer>> positions = new IdentityHashMap<>();

    /** Returns the expression of a select list's column, or null where it has none of that name. */
    public @Nullable Expr of(Plan.Project project, String name) {
        Expr item = items.computeIfAbsent(project, Definitions::index).get(name);
        if (item != null || project.stars().isEmpty()) {
            return item;
        }
        List<Plan.From> candidates = new ArrayList<>();
        for (Plan.Project.Star star : project.stars()) {
            if (!star.except().contains(name)) {
                if (project.stars().size() > 1 && star.from().columns().names().contains(name)) {
                    return new Expr.Column(List.of(star.from()), name, star.span());
                }
                candidates.add(star.from());
            }
        }
        return candidates.isEmpty() ? null : new Expr.Column(candidates, name, project.span());
    }

    private static Map<String, Expr> index(Plan.Project project) {
        Map<String, Expr> byName = new HashMap<>();
        for (Plan.Project.Item item : project.items()) {
            byName.putIfAbsent(item.name(), item.value());
        }
        return byName;
    }

    /** Returns the name that a union's column has in one branch: by position where that is known. */
    public String inBranch(Plan.Union union, int branch, String name) {
        Columns columns = union.branchColumns().get(branch);
        if (union.byName() || !columns.complete() || !union.columns().complete()) {
            return name;
        }
        Integer position = positions.computeIfAbsent(union, Definitions::index).get(name);
        return position != null && position < columns.names().size()
                ? columns.names().get(position)
                : name;
    }

    private static Map<String, Integer> index(Plan.Union union) {
        Map<String, Integer> byName = new HashMap<>();
        List<String> names = union.columns().names();
        for (int at = 0; at < names.size(); at++) {
            byName.putIfAbsent(names.get(at), at);
        }
        return byName;
    }
}
