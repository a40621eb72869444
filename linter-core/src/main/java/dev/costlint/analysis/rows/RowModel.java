package dev.costlint.analysis.rows;

import com.google.common.math.LongMath;
import dev.costlint.analysis.predicate.Conditions;
import dev.costlint.analysis.predicate.Slices;
import dev.costlint.analysis.predicate.Values;
import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Factor;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.summary.Size.Basis;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.Thresholds;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Definitions;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out the rows of each node of one statement's plan, once. */
public final class RowModel implements Slices {
    /** A longer chain of factors has its first links merged. */
    private static final int MOST_FACTORS = 6;

    private final Inputs inputs;
    private final Thresholds thresholds;
    private final Matchings matchings;
    private final Definitions definitions = new Definitions();
    private final ColumnTracer columns;
    private final Values values;
    private final Conditions conditions;
    private final IdentityHashMap<Plan, Rows> known = new IdentityHashMap<>();

    /** Takes each node of a plan, inputs before their readers. */
    public RowModel(List<Plan> nodes, Inputs inputs, Thresholds thresholds) {
        this.inputs = inputs;
        this.thresholds = thresholds;
        this.matchings = new Matchings(nodes);
        this.columns = new ColumnTracer(inputs, definitions, this::of);
        this.values = new Values(inputs, definitions, this);
        this.conditions = new Conditions(values, this);
    }

    public Rows of(Plan plan) {
        Rows rows = known.get(plan);
        if (rows == null) {
            rows = compute(plan);
            known.put(plan, rows);
        }
        return rows;
    }

    @Override
    public boolean isOneRow(Plan plan) {
        return of(plan).isOneRow();
    }

    @Override
    public boolean isRecent(Plan plan) {
        return of(plan).recent();
    }

    public Matching matching(Plan.Join join) {
        return matchings.of(join);
    }

    public Cardinality cardinality(Plan.Join join) {
        return joinRows(join).cardinality();
    }

    public UnionRows branches(Plan.Union union) {
        return new UnionRows(union, this);
    }

    public ColumnTracer columns() {
        return columns;
    }

    public Conditions conditions() {
        return conditions;
    }

    public Values values() {
        return values;
    }

    public Definitions definitions() {
        return definitions;
    }

    Thresholds thresholds() {
        return thresholds;
    }

    private JoinRows joinRows(Plan.Join join) {
        return new JoinRows(join, matching(join), of(join.left()), of(join.right()), thresholds);
    }

    private Rows compute(Plan plan) {
        if (plan instanceof Plan.Unary unary) {
            return above(unary, of(unary.input()));
        } else if (plan instanceof Plan.Join join) {
            return restricted(joinRows(join).rows(), join.kind() == Plan.Join.Kind.INNER ? join.condition() : null);
        } else if (plan instanceof Plan.Union union) {
            return branches(union).rows();
        } else if (plan instanceof Plan.Scan scan) {
            Summary summary = inputs.of(scan.table());
            Summary.View view = summary.view();
            Relation relation = summary.relation();
            return new Rows(
                    relation.size(),
                    relation.keys(),
                    view == null ? List.of() : view.factors(),
                    view != null && view.recent(),
                    List.of());
        } else if (plan instanceof Plan.Values literal) {
            return counted(
                    literal.rows().size(), "it has " + Size.words(literal.rows().size()) + " literal rows");
        } else if (plan instanceof Plan.Unnest unnest) {
            return generated(unnest);
        }
        return Rows.of(
                plan instanceof Plan.Recursion
                        ? Size.small(Basis.FEW, "it grows from its first rows")
                        : Size.unknown(Basis.OPAQUE, "its SQL is not known"));
    }

    private Rows counted(long rows, String reason) {
        return Rows.of(Size.counted(rows, reason, thresholds)).withKeys(rows <= 1 ? List.of(Key.ONE_ROW) : List.of());
    }

    private Rows generated(Plan.Unnest unnest) {
        Long count = Generators.count(unnest);
        if (count != null) {
            return counted(count, "it makes " + Size.words(count) + " rows");
        }
        if (Generators.isCalendar(unnest)) {
            boolean recent = unnest.arguments().stream().anyMatch(this::startsRecently);
            return new Rows(
                    Size.small(Basis.CALENDAR, "it is a series of dates"), List.of(), List.of(), recent, List.of());
        }
        return Rows.of(Size.unknown(Basis.OPAQUE, "`" + unnest.function() + "` makes its rows"));
    }

    private boolean startsRecently(Expr series) {
        return series instanceof Expr.Call call
                && call.arguments().size() > 1
                && values.of(call.arguments().get(0)).moves();
    }

    private Rows above(Plan.Unary plan, Rows input) {
        if (plan instanceof Plan.From from) {
            return input.withKeys(Keys.ofItem(input.keys(), from));
        } else if (plan instanceof Plan.Project project) {
            return new Rows(input.size(), Keys.projected(input, project), input.factors(), input.recent(), List.of());
        } else if (plan instanceof Plan.Filter filter) {
            return restricted(input, filter.condition());
        } else if (plan instanceof Plan.Window window) {
            return input.withKeys(Keys.withRowNumbers(input.keys(), window.calls()));
        } else if (plan instanceof Plan.Aggregate aggregate) {
            return aggregated(aggregate, input);
        } else if (plan instanceof Plan.Distinct distinct) {
            return deduplicated(distinct, input);
        } else if (plan instanceof Plan.Limit limit && limit.rows() != null) {
            long most = Math.min(
                    limit.rows(), Objects.requireNonNullElse(input.size().maxRows(), Long.MAX_VALUE));
            Rows limited = counted(most, "a LIMIT leaves at most " + Size.words(most) + " rows");
            return limited.size().isSmall() ? limited.withKeys(most <= 1 ? limited.keys() : input.keys()) : input;
        }
        return input;
    }

    private Rows restricted(Rows input, @Nullable Expr filter) {
        if (filter == null) {
            return input;
        }
        List<Term> fixed = new ArrayList<>();
        for (Expr conjunct : Walks.conjuncts(filter)) {
            if (Conditions.isNever(conjunct)) {
                return counted(0, "its filter is never true");
            }
            Term term = input.keys().isEmpty() ? null : Keys.fixedBy(Term.of(conjunct));
            if (term != null) {
                fixed.add(term);
            }
        }
        List<Key> keys = Keys.without(input.keys(), fixed);
        List<Condition> found = conditions.of(filter);
        boolean recent = input.recent()
                || found.stream().anyMatch(condition -> condition.isTimeBound() || condition.isKeyedToNewRows());
        Size size = input.size();
        if (!size.isSmall() && keys.stream().anyMatch(key -> key.terms().isEmpty())) {
            size = Size.small(Basis.FEW, "a filter leaves one row");
        } else if (!size.isSmall() && !size.isMeasured() && found.stream().anyMatch(RowModel::picksEntities)) {
            size = Size.unknown(Basis.PICKED, "a filter picks the rows of a few values");
        }
        boolean deduplicates =
                fixed.stream().anyMatch(term -> term.has(Term.Fn.Kind.WINDOW)) || !keys.equals(input.keys());
        return new Rows(size, keys, deduplicates ? List.of() : input.factors(), recent, input.equal());
    }

    /** Returns whether it keeps the rows of some named ids, which may be any share of a table. */
    private static boolean picksEntities(Condition condition) {
        Term.Col column = condition.subject().column();
        return condition.picks()
                && condition.value().source() == Value.Source.CONSTANT
                && column != null
                && (ColumnNames.isIdentifier(column.name())
                        || condition.value().text().startsWith("0x"));
    }

    private Rows aggregated(Plan.Aggregate aggregate, Rows input) {
        if (aggregate.keys().isEmpty() && !aggregate.sets()) {
            return counted(1, "it is a total");
        }
        List<Term> terms = Term.allOf(aggregate.keys());
        if (aggregate.sets()
                || aggregate.keys().stream()
                        .anyMatch(key -> key instanceof Expr.Opaque || key instanceof Expr.Unknown)) {
            return new Rows(
                    Size.unknown(Basis.GROUPED, "it is grouped"), List.of(), List.of(), input.recent(), List.of());
        }
        Size size = input.keyWithin(terms) != null
                ? input.size()
                : groups(terms.stream().map(columns::of).toList(), input.size());
        return new Rows(size, Keys.ofGroups(terms, input), List.of(), input.recent(), input.equal());
    }

    private Rows deduplicated(Plan.Distinct distinct, Rows input) {
        if (!(distinct.input() instanceof Plan.Project project)
                || !project.columns().complete()) {
            return input;
        }
        List<Plan.Project.Item> items = project.items();
        List<Key> keys = new ArrayList<>(input.keys());
        List<String> names = items.stream()
                .filter(item -> !(item.value() instanceof Expr.Literal))
                .map(Plan.Project.Item::name)
                .toList();
        if (new HashSet<>(names).size() == names.size()) {
            keys.add(Key.ofNames(names, Key.Proof.DISTINCT));
        }
        Size size = input.keys().isEmpty()
                ? groups(
                        items.stream()
                                .map(item -> columns.of(project, item.name()))
                                .toList(),
                        input.size())
                : input.size();
        return new Rows(size, Keys.tidied(keys), List.of(), input.recent(), List.of());
    }

    private Size groups(List<ColumnFacts> keys, Size input) {
        if (input.isSmall()) {
            return input;
        }
        long groups = 1;
        Grain finest = null;
        for (ColumnFacts key : keys) {
            if (key.values() != null) {
                groups = LongMath.saturatedMultiply(groups, key.values());
            } else if (key.grain() != Grain.NONE) {
                finest = finest == null ? key.grain() : finest.finer(key.grain());
            } else {
                groups = Long.MAX_VALUE;
            }
        }
        if (LongMath.saturatedMultiply(groups, finest == null ? 1 : finest.perDecade()) >= thresholds.smallRows()) {
            return Size.unknown(Basis.GROUPED, "it is grouped, to any number of rows");
        }
        return finest == null
                ? Size.small(Basis.FEW, "it is grouped by columns with few values")
                : Size.small(Basis.CALENDAR, "it is grouped by " + finest.word());
    }

    static List<Factor> extended(List<Factor> factors, Factor next) {
        List<Factor> chain = new ArrayList<>(factors);
        chain.add(next);
        if (chain.size() > MOST_FACTORS) {
            List<Factor> first = chain.subList(0, 2);
            Factor merged = new Factor(Factor.product(first), "earlier copies", null, null);
            first.clear();
            chain.add(0, merged);
        }
        return chain;
    }
}
