package dev.costlint.analysis.reads;

import dev.costlint.analysis.summary.ViewRead;
import dev.costlint.analysis.term.Definitions;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds which columns of each table a statement really uses: those that reach its result or steer its rows. */
public final class UsedColumns {
    private final Definitions definitions;
    private final IdentityHashMap<Plan, Set<String>> asked = new IdentityHashMap<>();
    private final Map<String, Set<String>> byTable = new HashMap<>();

    /** Takes each node of a plan, inputs before their readers. */
    public UsedColumns(List<Plan> nodes, Definitions definitions) {
        this.definitions = definitions;
        use(nodes.get(nodes.size() - 1), ViewRead.OTHER_COLUMNS);
        for (Plan plan : nodes) {
            boolean comparesRows = plan instanceof Plan.Distinct
                    || plan instanceof Plan.Opaque
                    || (plan instanceof Plan.Union union && union.kind() != Plan.Union.Kind.ALL);
            if (comparesRows) {
                plan.inputs().forEach(input -> use(input, ViewRead.OTHER_COLUMNS));
            } else if (!(plan instanceof Plan.Project)) {
                plan.expressions().forEach(this::use);
            } else if (plan.expressions().stream()
                    .anyMatch(item -> item instanceof Expr.Unknown || item instanceof Expr.Opaque)) {
                // An unknown in a select list may name any column.
                Walks.items(plan).forEach(from -> use(from.input(), ViewRead.OTHER_COLUMNS));
            }
        }
    }

    /** Returns the used columns of a table, or null where any may be used. */
    public @Nullable Set<String> of(String table) {
        Set<String> used = byTable.getOrDefault(table, Set.of());
        return used.contains(ViewRead.OTHER_COLUMNS) ? null : used;
    }

    private void use(Expr expr) {
        if (expr instanceof Expr.Column column) {
            column.from().forEach(from -> use(from.input(), column.name()));
            return;
        }
        if (expr instanceof Expr.Subquery subquery && subquery.kind() != Expr.Subquery.Kind.EXISTS) {
            use(subquery.plan(), ViewRead.OTHER_COLUMNS);
        }
        expr.children().forEach(this::use);
    }

    private void use(Plan plan, String name) {
        boolean all = name.equals(ViewRead.OTHER_COLUMNS);
        if (plan instanceof Plan.Scan scan) {
            byTable.computeIfAbsent(scan.table().id(), unused -> new HashSet<>())
                    .add(name);
        } else if (plan instanceof Plan.Project project) {
            if (asked.computeIfAbsent(plan, unused -> new HashSet<>()).add(name)) {
                useItems(project, name, all);
            }
        } else if (plan instanceof Plan.Union union) {
            if (asked.computeIfAbsent(plan, unused -> new HashSet<>()).add(name)) {
                for (int at = 0; at < union.branches().size(); at++) {
                    use(union.branches().get(at), all ? name : definitions.inBranch(union, at, name));
                }
            }
        } else if (plan instanceof Plan.Unary unary) {
            use(unary.input(), name);
        }
    }

    private void useItems(Plan.Project project, String name, boolean all) {
        if (all) {
            project.items().forEach(item -> use(item.value()));
            project.stars().forEach(star -> use(star.from().input(), name));
        } else {
            Expr definition = definitions.of(project, name);
            if (definition != null) {
                use(definition);
            }
        }
    }
}
