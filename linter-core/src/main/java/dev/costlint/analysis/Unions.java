package dev.costlint.analysis;

import dev.costlint.analysis.rows.Labels;
import dev.costlint.analysis.rows.RowModel;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Size;
import dev.costlint.jinja.Frame;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the unions whose branches read one input, and the loops that wrote them. */
final class Unions {
    private final List<Branches> rereads = new ArrayList<>();
    private final List<UnionLoop> loops = new ArrayList<>();
    private final Locator locator;

    Unions(List<Plan> nodes, RowModel rows, Inputs inputs, Locator locator, boolean hasUnknowns) {
        this.locator = locator;
        Set<Plan> covered = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int at = nodes.size() - 1; at >= 0; at--) {
            if (nodes.get(at) instanceof Plan.Union union && adds(union) && !covered.contains(union)) {
                List<Plan> branches = new ArrayList<>();
                flatten(union, branches, covered);
                Branches.of(branches, rows, inputs).forEach(this::add);
            }
        }
        if (hasUnknowns) {
            addUnknownLoop(nodes.get(nodes.size() - 1), null, rows, inputs);
            for (Plan node : nodes) {
                if (node instanceof Plan.CteRead read && covered.add(read.input())) {
                    addUnknownLoop(read.input(), read.cte().nameSpan(), rows, inputs);
                }
            }
        }
    }

    List<Branches> rereads() {
        return rereads;
    }

    List<UnionLoop> loops() {
        return loops;
    }

    private static boolean adds(Plan.Union union) {
        return union.kind() == Plan.Union.Kind.ALL || union.kind() == Plan.Union.Kind.DISTINCT;
    }

    private static void flatten(Plan plan, List<Plan> branches, Set<Plan> covered) {
        Plan inner =
                plan instanceof Plan.Project project && project.input() instanceof Plan.From from ? from.input() : plan;
        if (inner instanceof Plan.Union union && adds(union)) {
            covered.add(union);
            union.branches().forEach(branch -> flatten(branch, branches, covered));
        } else {
            branches.add(plan);
        }
    }

    private void add(Branches branches) {
        rereads.add(branches);
        Map<Integer, Set<Integer>> passesByRun = new HashMap<>();
        Map<Place, Frame.Iteration> firstBySite = new LinkedHashMap<>();
        Map<Place, Integer> mostPasses = new HashMap<>();
        for (Plan branch : branches.plans()) {
            // A loop that only lists CTEs which were written out by hand is not what makes them read one input.
            Plan read = branches.readIn(branch);
            boolean isListed = read != Labels.drivers(branch).get(0)
                    && locator.loopsAt(read.span().start()).isEmpty();
            for (Frame.Iteration pass : isListed ? List.<Frame.Iteration>of() : locator.loopsAt(start(branch))) {
                Set<Integer> passes = passesByRun.computeIfAbsent(pass.run(), unused -> new HashSet<>());
                passes.add(pass.index());
                firstBySite.putIfAbsent(pass.site(), pass);
                mostPasses.merge(pass.site(), passes.size(), Math::max);
            }
        }
        List<UnionLoop.Level> levels = new ArrayList<>();
        firstBySite.forEach((site, pass) -> {
            int passes = mostPasses.getOrDefault(site, 0);
            if (passes > 1) {
                levels.add(new UnionLoop.Level(locator.site(site, pass.parent()), passes));
            }
        });
        if (!levels.isEmpty()) {
            loops.add(new UnionLoop(levels, branches, null));
        }
    }

    /** Returns where a branch's SELECT starts. Its top node may span only its DISTINCT or LIMIT. */
    private static int start(Plan branch) {
        Plan at = branch;
        while (!(at instanceof Plan.Project) && at instanceof Plan.Unary unary) {
            at = unary.input();
        }
        return at.span().start();
    }

    /**
     * A loop over an unknown is rendered once, with no UNION. Where that one pass writes a whole query, further
     * passes can only be its branches.
     */
    private void addUnknownLoop(Plan query, @Nullable Span name, RowModel rows, Inputs inputs) {
        List<Frame.Iteration> outside = name == null ? List.of() : locator.loopsAt(name.start());
        for (Frame.Iteration pass :
                query instanceof Plan.Project ? locator.loopsAt(start(query)) : List.<Frame.Iteration>of()) {
            if (pass.unknownValues() != null && outside.stream().noneMatch(other -> other.run() == pass.run())) {
                UnionLoop.Level level = new UnionLoop.Level(locator.site(pass.site(), pass.parent()), 1);
                Branches.of(List.of(query), rows, inputs).stream()
                        .filter(branches -> branches.size().basis() != Size.Basis.OPAQUE)
                        .forEach(branches -> loops.add(new UnionLoop(List.of(level), branches, pass.unknownValues())));
                return;
            }
        }
    }
}
