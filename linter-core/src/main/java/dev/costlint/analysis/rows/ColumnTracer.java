package dev.costlint.analysis.rows;

import com.google.common.math.LongMath;
import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Definitions;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Follows a column down a plan to tell what its values are like. */
public final class ColumnTracer {
    private static final Set<String> TESTS =
            Set.of("=", "<>", "<", "<=", ">", ">=", "and", "or", "not", "in", "like", "ilike", "between", "is null");
    private static final Set<String> PICKS =
            Set.of("min", "max", "any_value", "arbitrary", "min_by", "max_by", "first", "last");
    private static final Set<String> RANDOM = Set.of(
            "random",
            "rand",
            "uuid",
            "uuid_string",
            "generate_uuid",
            "gen_random_uuid",
            "seq4",
            "seq8",
            "uniform",
            "monotonically_increasing_id");

    private final Inputs inputs;
    private final Definitions definitions;
    private final Function<Plan, Rows> rows;
    private final IdentityHashMap<Plan, Map<String, ColumnFacts>> known = new IdentityHashMap<>();

    ColumnTracer(Inputs inputs, Definitions definitions, Function<Plan, Rows> rows) {
        this.inputs = inputs;
        this.definitions = definitions;
        this.rows = rows;
    }

    /** Returns the facts of a column that a query, a CTE or a scan gives. */
    public ColumnFacts of(Plan plan, String name) {
        if (plan instanceof Plan.Scan scan) {
            return inputs.of(scan.table()).relation().column(name);
        }
        if (plan instanceof Plan.Unary unary && !(plan instanceof Plan.Project)) {
            return of(unary.input(), name);
        }
        Map<String, ColumnFacts> ofPlan = known.computeIfAbsent(plan, unused -> new HashMap<>());
        ColumnFacts facts = ofPlan.get(name);
        if (facts == null) {
            facts = defined(plan, name);
            if (!facts.time() && facts.constant() == null && ColumnNames.isTime(name)) {
                facts = facts.asTime(ColumnNames.grain(name));
            } else if (facts.time() && facts.grain() == Grain.NONE && facts.origin() == null) {
                facts = facts.asTime(ColumnNames.grain(name));
            }
            ofPlan.put(name, facts);
        }
        return facts;
    }

    private ColumnFacts defined(Plan plan, String name) {
        if (plan instanceof Plan.Project project) {
            Expr definition = definitions.of(project, name);
            ColumnFacts facts = definition == null ? ColumnFacts.NONE : of(Term.of(definition));
            return facts.notNull() && facts.constant() == null && addsNulls(project.input())
                    ? facts.withNotNull(false)
                    : facts;
        }
        if (plan instanceof Plan.Union union) {
            List<ColumnFacts> branches = new ArrayList<>();
            for (int at = 0; at < union.branches().size(); at++) {
                branches.add(of(union.branches().get(at), definitions.inBranch(union, at, name)));
            }
            return either(branches);
        }
        return ColumnFacts.NONE;
    }

    private static boolean addsNulls(Plan plan) {
        if (plan instanceof Plan.From) {
            return false;
        }
        return (plan instanceof Plan.Join join && join.kind() != Plan.Join.Kind.INNER)
                || (plan instanceof Plan.Aggregate aggregate && aggregate.sets())
                || plan.inputs().stream().anyMatch(ColumnTracer::addsNulls);
    }

    public ColumnFacts of(Term term) {
        if (term instanceof Term.Const constant) {
            return new ColumnFacts(
                    1L, constant.value(), false, Grain.NONE, null, constant.type() != Expr.Literal.Type.NULL);
        } else if (term instanceof Term.Col col) {
            return col.from().size() == 1
                    ? of(col.from().get(0), col.name())
                            .atMost(rows.apply(col.from().get(0)).size().maxRows())
                    : ColumnFacts.ofName("", col.name());
        } else if (term instanceof Term.Fn fn) {
            return switch (fn.kind()) {
                case SCALAR -> ofCall(fn);
                case AGGREGATE ->
                    PICKS.contains(fn.name()) && !fn.arguments().isEmpty()
                            ? copied(of(fn.arguments().get(0)))
                            : ColumnFacts.NONE;
                case WINDOW, OPAQUE -> ColumnFacts.NONE;
            };
        }
        return ColumnFacts.withValues(1);
    }

    private static ColumnFacts copied(ColumnFacts facts) {
        return facts.withNotNull(false);
    }

    private ColumnFacts ofCall(Term.Fn fn) {
        List<Term> arguments = fn.arguments();
        TimeFunctions.Truncation truncation = TimeFunctions.truncation(fn);
        Term converted = TimeFunctions.converted(fn);
        String part = TimeFunctions.extractedPart(fn);
        if (truncation != null) {
            return of(truncation.of()).asTime(truncation.grain());
        } else if (converted != null) {
            return of(converted).asTime(Grain.NONE);
        } else if (fn.is("cast", 2)) {
            return of(arguments.get(0));
        } else if (part != null && !part.startsWith("epoch")) {
            return part.equals("date")
                    ? of(arguments.get(arguments.size() - 1)).asTime(Grain.DAY)
                    : ColumnFacts.withValues(part.contains("doy") || part.contains("ofyear") ? 366 : 60);
        } else if (TESTS.contains(fn.name())) {
            return ColumnFacts.withValues(2);
        } else if (fn.name().equals("case") || fn.is("if", 3) || fn.is("iff", 3)) {
            List<ColumnFacts> results = new ArrayList<>();
            for (int at = 0; at < arguments.size(); at++) {
                if (at % 2 == 1 || at == arguments.size() - 1) {
                    results.add(of(arguments.get(at)));
                }
            }
            return either(results);
        } else if (fn.name().equals("coalesce") && !arguments.isEmpty()) {
            return either(arguments.stream().map(this::of).toList());
        }
        return ofFunction(fn);
    }

    /** A function has no more values than its arguments have together. */
    private ColumnFacts ofFunction(Term.Fn fn) {
        if (RANDOM.contains(fn.name())) {
            return ColumnFacts.NONE;
        }
        long product = 1;
        for (Term argument : fn.arguments()) {
            Long values = of(argument).values();
            if (values == null) {
                return ColumnFacts.NONE;
            }
            product = LongMath.saturatedMultiply(product, values);
        }
        return ColumnFacts.withValues(product);
    }

    /** Returns the facts of a column that takes its values from any of several. */
    private static ColumnFacts either(List<ColumnFacts> options) {
        ColumnFacts first = options.get(0);
        Long values = 0L;
        Set<String> constants = new HashSet<>();
        Grain grain = first.grain();
        boolean notNull = true;
        for (ColumnFacts option : options) {
            Long added =
                    option.constant() != null && !constants.add(option.constant()) ? Long.valueOf(0) : option.values();
            values = values == null || added == null ? null : LongMath.saturatedAdd(values, added);
            grain = option.time() ? grain.finer(option.grain()) : grain;
            notNull &= option.notNull();
        }
        String constant = values != null && values == 1 ? first.constant() : null;
        return new ColumnFacts(values, constant, first.time(), grain, first.origin(), notNull);
    }
}
