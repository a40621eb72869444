package dev.costlint.analysis.reads;

import dev.costlint.analysis.rows.RowModel;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Role;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.ViewRead;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Cte;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One walk down a plan that pushes each filter as far as it goes, through upstream views too. */
public final class Pushdown {
    /**
     * A plan of CTEs that each read the one before twice has more paths than can be walked. Past this many steps or
     * reads, a CTE is entered only once and a view is not entered at all.
     */
    private static final int MOST_STEPS = 50_000;

    private static final int MOST_READS = 5_000;

    /** Conditions pile up along a chain of CTEs. The oldest are given up for an unknown. */
    private static final int MOST_CONDITIONS = 64;

    private final RowModel rows;
    private final Inputs inputs;
    private final List<Read> reads = new ArrayList<>();
    private final Set<Cte> entered = new HashSet<>();
    private final Set<Plan.Join> linkedFromAbove = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<Plan, List<Expr.Subquery>> subqueries = new IdentityHashMap<>();
    private final IdentityHashMap<Plan, List<int[]>> rangesOfReads = new IdentityHashMap<>();
    private int steps;

    /** Walks down from a node. The probes are over its columns, or within a SELECT over those of its FROM items. */
    public Pushdown(Plan start, List<Condition> probes, RowModel rows, Inputs inputs) {
        this.rows = rows;
        this.inputs = inputs;
        push(start, probes, null, Role.ROWS);
    }

    public List<Read> reads() {
        return reads;
    }

    /** Returns the reads that lie under a node. Each way through it adds one stretch of all the reads. */
    public List<Read> readsUnder(Plan plan) {
        List<int[]> ranges = rangesOfReads.getOrDefault(plan, List.of());
        if (ranges.size() == 1) {
            return reads.subList(ranges.get(0)[0], ranges.get(0)[1]);
        }
        return ranges.stream()
                .flatMap(range -> reads.subList(range[0], range[1]).stream())
                .toList();
    }

    /** Returns whether a filter outside the join's own SELECT compares its sides. */
    public boolean isLinkedFromAbove(Plan.Join join) {
        return linkedFromAbove.contains(join);
    }

    private boolean isSpent() {
        return steps > MOST_STEPS || reads.size() > MOST_READS;
    }

    private void push(Plan plan, List<Condition> conditions, @Nullable Trail above, Role role) {
        steps++;
        int first = reads.size();
        Trail trail = new Trail(plan, above);
        if (plan instanceof Plan.Scan scan) {
            arrive(scan, conditions, trail, role);
        } else if (plan instanceof Plan.Join join) {
            split(join, conditions, trail, role);
        } else if (plan instanceof Plan.Union union) {
            for (int at = 0; at < union.branches().size(); at++) {
                int branch = at;
                boolean subtracts = at > 0 && union.kind() == Plan.Union.Kind.EXCEPT;
                List<Condition> renamed = each(
                        conditions,
                        condition -> Rewrites.renamed(
                                condition,
                                name -> Term.Col.own(rows.definitions().inBranch(union, branch, name))));
                push(union.branches().get(at), renamed, trail, subtracts ? Role.SEARCHED.within(role) : role);
            }
        } else if (plan instanceof Plan.CteRead read) {
            if (entered.add(read.cte()) || !isSpent()) {
                push(read.input(), conditions, trail, role);
            }
        } else if (plan instanceof Plan.Unary unary) {
            push(unary.input(), below(unary, conditions), trail, role);
        } else {
            for (Plan input : plan.inputs()) {
                push(
                        input,
                        each(conditions, condition -> condition.isTimeBound() ? Rewrites.unknown(condition) : null),
                        trail,
                        role);
            }
        }
        for (Expr.Subquery subquery : subqueries.computeIfAbsent(plan, Walks::subqueries)) {
            Role inner = subquery.kind() == Expr.Subquery.Kind.SCALAR ? Role.SCALAR : Role.SEARCHED;
            push(subquery.plan(), List.of(), trail, inner.within(role));
        }
        rangesOfReads.computeIfAbsent(plan, unused -> new ArrayList<>(1)).add(new int[] {first, reads.size()});
    }

    private List<Condition> below(Plan.Unary plan, List<Condition> conditions) {
        if (plan instanceof Plan.Filter filter) {
            return joined(conditions, rows.conditions().of(filter.condition()));
        } else if (conditions.isEmpty()) {
            return conditions;
        } else if (plan instanceof Plan.From item) {
            return each(conditions, condition -> Rewrites.inside(condition, item));
        } else if (plan instanceof Plan.Project project) {
            return each(
                    conditions,
                    condition -> Rewrites.renamed(condition, name -> {
                        Expr definition = rows.definitions().of(project, name);
                        return definition == null ? null : Term.of(definition);
                    }));
        } else if (plan instanceof Plan.Window window) {
            List<List<Term>> partitions = window.calls().stream()
                    .map(call -> Term.allOf(call.partitionBy()))
                    .toList();
            return each(conditions, condition -> Rewrites.belowWindow(condition, window, partitions));
        } else if (plan instanceof Plan.Aggregate aggregate) {
            return each(conditions, condition -> Rewrites.belowGrouping(condition, aggregate));
        }
        return plan instanceof Plan.Limit ? List.of() : conditions;
    }

    private static List<Condition> joined(List<Condition> earlier, List<Condition> later) {
        List<Condition> all = new ArrayList<>(earlier.size() + later.size());
        long surplus = earlier.size() < MOST_CONDITIONS
                ? 0
                : earlier.stream()
                                .filter(condition -> condition.test() != Condition.Test.PROBE)
                                .count()
                        - MOST_CONDITIONS;
        boolean lostBound = false;
        for (Condition condition : earlier) {
            if (condition.test() == Condition.Test.PROBE || surplus-- <= 0) {
                all.add(condition);
            } else if (condition.isTimeBound() && !lostBound) {
                lostBound = all.add(Rewrites.unknown(condition));
            }
        }
        all.addAll(later);
        return all;
    }

    private void split(Plan.Join join, List<Condition> conditions, Trail trail, Role role) {
        JoinSides sides = new JoinSides(join, conditions, rows);
        if (sides.linkedFromAbove()) {
            linkedFromAbove.add(join);
        }
        Role ofRight = switch (join.kind()) {
            case INNER -> rows.of(join.left()).size().isSmall() ? Role.ROWS : Role.JOINED;
            case LEFT, NEAREST -> Role.OPTIONAL;
            case RIGHT, FULL -> Role.ROWS;
            case SEMI, ANTI -> Role.SEARCHED;
        };
        Role ofLeft = join.kind() == Plan.Join.Kind.RIGHT ? Role.OPTIONAL : Role.ROWS;
        push(join.left(), sides.left(), trail, ofLeft.within(role));
        push(join.right(), sides.right(), trail, (rows.isOneRow(join.right()) ? Role.SCALAR : ofRight).within(role));
    }

    private void arrive(Plan.Scan scan, List<Condition> conditions, Trail trail, Role role) {
        Summary summary = inputs.of(scan.table());
        Summary.View view = summary.view();
        if (view == null) {
            add(summary.relation(), scan, trail, role, conditions);
            return;
        }
        for (ViewRead inner : view.reads()) {
            if (!isSpent()) {
                List<Condition> all = each(conditions, condition -> through(condition, inner));
                all.addAll(inner.conditions());
                add(inner.table(), scan, trail, inner.role().within(role), all);
            }
        }
    }

    private static @Nullable Condition through(Condition condition, ViewRead read) {
        Condition stopped = condition;
        Map<String, Term> definitions = new HashMap<>();
        for (Term.Col column : condition.subject().columns()) {
            Condition probe = read.columns().get(column.name());
            Condition other = read.columns().get(ViewRead.OTHER_COLUMNS);
            Condition found = probe != null ? probe : other;
            if (found == null) {
                return null;
            }
            definitions.put(column.name(), probe != null ? probe.subject() : column);
            stopped = stopped.blockedBy(found.blocker());
            stopped = found.reach() == Condition.Reach.SURE ? stopped : stopped.reaching(found.reach());
        }
        return Rewrites.renamed(stopped, definitions::get);
    }

    private void add(Relation table, Plan.Scan scan, Trail trail, Role role, List<Condition> arrived) {
        List<Condition> conditions = new ArrayList<>();
        Map<String, Condition> probes = new HashMap<>();
        for (Condition condition : arrived) {
            if (condition.test() == Condition.Test.PROBE) {
                probes.putIfAbsent(condition.value().text(), condition);
            } else {
                conditions.add(condition);
            }
        }
        reads.add(new Read(table, scan, trail, role, conditions, probes));
    }

    private static List<Condition> each(List<Condition> conditions, Function<Condition, @Nullable Condition> rewrite) {
        List<Condition> rewritten = new ArrayList<>(conditions.size());
        for (Condition condition : conditions) {
            Condition next = rewrite.apply(condition);
            if (next != null) {
                rewritten.add(next);
            }
        }
        return rewritten;
    }
}
