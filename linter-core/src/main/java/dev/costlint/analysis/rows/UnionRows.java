package dev.costlint.analysis.rows;

import com.google.common.math.LongMath;
import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Size.Basis;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of a set operation, from those of its branches. */
public final class UnionRows {
    private final Plan.Union union;
    private final RowModel model;
    private final List<Rows> branches;

    UnionRows(Plan.Union union, RowModel model) {
        this.union = union;
        this.model = model;
        this.branches = union.branches().stream().map(model::of).toList();
    }

    Rows rows() {
        Rows first = branches.get(0);
        List<Key> keys = new ArrayList<>();
        if (union.kind() == Plan.Union.Kind.INTERSECT || union.kind() == Plan.Union.Kind.EXCEPT) {
            return first;
        }
        Key disjoint = disjointKey();
        if (disjoint != null) {
            keys.add(disjoint);
        }
        if (union.kind() == Plan.Union.Kind.DISTINCT && union.columns().complete()) {
            keys.add(Key.ofNames(union.columns().names(), Key.Proof.DISTINCT));
        }
        boolean recent = branches.stream().anyMatch(Rows::recent)
                && branches.stream()
                        .allMatch(rows -> rows.recent() || rows.size().isSmall());
        return new Rows(size(), Keys.tidied(keys), factors(), recent, List.of());
    }

    private Size size() {
        Size largest = branches.get(0).size();
        long sum = 0;
        for (Rows branch : branches) {
            largest = largest.larger(branch.size());
            sum = LongMath.saturatedAdd(
                    sum, Objects.requireNonNullElse(branch.size().rows(), 0L));
        }
        if (branches.stream().allMatch(branch -> branch.size().basis() == Basis.COUNTED)) {
            return Size.counted(sum, "it has at most " + Size.words(sum) + " rows", model.thresholds());
        } else if (largest.basis() == Basis.COUNTED) {
            return Size.unknown(Basis.NONE, "it is a union of inputs of unknown size");
        }
        return largest.isMeasured()
                ? new Size(Size.levelOf(sum, model.thresholds()), Basis.MEASURED, sum, largest.reason(), largest.node())
                : largest;
    }

    /** Returns a key that holds without removing duplicates: one of every branch, and a column that names the branch. */
    public @Nullable Key disjointKey() {
        if (branches.stream().anyMatch(rows -> rows.keys().isEmpty())) {
            return null;
        }
        String tag = tag();
        if (tag == null) {
            return null;
        }
        Set<Term> terms = new LinkedHashSet<>(List.of(Term.Col.own(tag)));
        Key.Proof proof = Key.Proof.DISTINCT;
        for (int at = 0; at < branches.size(); at++) {
            Map<Term, Term> names = new HashMap<>();
            for (String name : union.columns().names()) {
                names.putIfAbsent(Term.Col.own(model.definitions().inBranch(union, at, name)), Term.Col.own(name));
            }
            List<Key> keys = Keys.mapped(branches.get(at).keys(), names::get);
            if (keys.isEmpty()) {
                return null;
            }
            terms.addAll(keys.get(0).terms());
            proof = proof.weaker(keys.get(0).proof());
        }
        return new Key(terms, proof);
    }

    /** Returns a column that has a different constant in each branch, so that no two branches share a row. */
    public @Nullable String tag() {
        return union.columns().names().stream()
                .filter(this::tellsBranchesApart)
                .findFirst()
                .orElse(null);
    }

    private boolean tellsBranchesApart(String name) {
        Set<String> seen = new HashSet<>();
        for (int at = 0; at < branches.size(); at++) {
            ColumnFacts facts = model.columns()
                    .of(union.branches().get(at), model.definitions().inBranch(union, at, name));
            if (facts.constant() == null || !facts.notNull() || !seen.add(facts.constant())) {
                return false;
            }
        }
        return true;
    }

    /** Branches that each return all rows of one input multiply them. */
    private List<Factor> factors() {
        List<Factor> most = branches.stream()
                .map(Rows::factors)
                .max(Comparator.comparingLong(Factor::product))
                .orElseThrow();
        Map<Object, Long> copies = new HashMap<>();
        for (Plan branch : union.branches()) {
            List<Plan> drivers = Labels.drivers(branch);
            if (!drivers.isEmpty() && returnsEveryRow(branch)) {
                copies.merge(Labels.identity(drivers.get(0)), 1L, Long::sum);
            }
        }
        long count = copies.values().stream().mapToLong(Long::longValue).max().orElse(0);
        return count < 2 || union.kind() != Plan.Union.Kind.ALL
                ? most
                : RowModel.extended(
                        most,
                        new Factor(count, "union branches", union.operators().get(0), null));
    }

    private static boolean returnsEveryRow(Plan branch) {
        return branch instanceof Plan.Project project && project.input() instanceof Plan.From;
    }
}
