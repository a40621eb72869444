package dev.costlint.analysis;

import dev.costlint.analysis.rows.ColumnTracer;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The windows of one SELECT that share a partition and an order, and so a sort.
 *
 * @param call the first of them
 * @param partitions how many partitions there may be, where that is known
 * @param byTime whether a time column is among the partition's
 */
public record Grouping(
        Plan.Window window, Expr.Over call, @Nullable Long partitions, boolean byTime) {
    /** With no more partitions than this, each still holds a large share of the rows. */
    private static final long FEW = 10;

    static List<Grouping> of(Plan.Window window, ColumnTracer columns) {
        Map<List<Object>, Grouping> bySort = new LinkedHashMap<>();
        for (Expr.Over call : window.calls()) {
            List<Term> partition = Term.allOf(call.partitionBy());
            List<Term> order =
                    call.orderBy().stream().map(key -> Term.of(key.key())).toList();
            Long partitions = columns.of(new Term.Fn(Term.Fn.Kind.SCALAR, "row", partition))
                    .values();
            boolean byTime =
                    partition.stream().anyMatch(term -> columns.of(term).time());
            bySort.putIfAbsent(List.of(Set.copyOf(partition), order), new Grouping(window, call, partitions, byTime));
        }
        return List.copyOf(bySort.values());
    }

    /** Returns whether it orders all rows together, or nearly. */
    public boolean isUnpartitioned() {
        return !call.orderBy().isEmpty() && partitions != null && partitions <= FEW;
    }

    public boolean sorts() {
        return !call.orderBy().isEmpty() || !call.partitionBy().isEmpty();
    }

    public List<Term> partition() {
        return Term.allOf(call.partitionBy());
    }
}
