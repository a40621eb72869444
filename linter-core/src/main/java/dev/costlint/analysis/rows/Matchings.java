package dev.costlint.analysis.rows;

import dev.costlint.analysis.predicate.Conditions;
import dev.costlint.analysis.rows.Matching.Kind;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out how each join, and each correlated subquery, pairs rows. */
public final class Matchings {
    private static final Map<String, String> MIRRORED =
            Map.of("=", "=", "<=>", "<=>", "<", ">", "<=", ">=", ">", "<", ">=", "<=");
    private static final Set<String> PATTERNS = Set.of(
            "like", "ilike", "rlike", "regexp_like", "regexp_contains", "starts_with", "startswith", "contains", "<>");

    /** The FROM items on the two sides of a join. */
    private record Sides(Predicate<Plan.From> left, Predicate<Plan.From> right) {
        static boolean mayBeOf(Term term, Predicate<Plan.From> side) {
            List<Term.Col> columns = term.columns();
            return !columns.isEmpty()
                    && columns.stream()
                            .allMatch(column -> column.from().stream().anyMatch(side));
        }

        boolean spans(Term term) {
            List<Term.Col> columns = term.columns();
            return columns.size() > 1
                    && columns.stream().anyMatch(column -> mayBeOf(column, left))
                    && columns.stream().anyMatch(column -> mayBeOf(column, right));
        }
    }

    private final IdentityHashMap<Plan.Join, Matching> known = new IdentityHashMap<>();

    /** Takes each node of a plan, inputs before their readers. */
    public Matchings(List<Plan> nodes) {
        for (int at = nodes.size() - 1; at >= 0; at--) {
            if (nodes.get(at) instanceof Plan.Filter filter && filter.input() instanceof Plan.Join join) {
                addJoins(join, Walks.conjuncts(filter.condition()));
            } else if (nodes.get(at) instanceof Plan.Join join && !known.containsKey(join)) {
                addJoins(join, List.of());
            }
        }
    }

    public Matching of(Plan.Join join) {
        return Objects.requireNonNull(known.get(join));
    }

    /** Returns how a correlated subquery's rows are paired with the outer query's, which count as the left side. */
    public static Matching of(Expr.Subquery subquery) {
        Plan at = subquery.plan();
        while (at instanceof Plan.Unary unary && !(at instanceof Plan.From || at instanceof Plan.Filter)) {
            at = unary.input();
        }
        Set<Plan.From> inner = new HashSet<>(Walks.items(at));
        List<Expr> conjuncts = at instanceof Plan.Filter filter ? Walks.conjuncts(filter.condition()) : List.of();
        return match(new Sides(from -> !inner.contains(from), inner::contains), conjuncts, List.of(), subquery.span());
    }

    /** Inner joins may be reordered, so the conditions of all that lie above a join count for it too. */
    private void addJoins(Plan.Join join, List<Expr> above) {
        Set<Plan.From> left = new HashSet<>(Walks.items(join.left()));
        Set<Plan.From> right = new HashSet<>(Walks.items(join.right()));
        Sides sides = new Sides(left::contains, right::contains);
        List<Expr> own = Walks.conjuncts(join.condition());
        boolean isInner = join.kind() == Plan.Join.Kind.INNER;
        Matching matching = match(sides, own, List.of(), join.span());
        if (isLateral(join.right()) || join.kind() == Plan.Join.Kind.NEAREST) {
            matching = new Matching(Kind.LATERAL, matching.links(), matching.fixed(), join.span());
        } else if (isInner || matching.kind() == Kind.PRODUCT) {
            Matching wider = match(sides, own, above, join.span());
            // WHERE filters an outer join's result: it tells that the join is no product, but proves no key.
            matching = isInner ? wider : new Matching(wider.kind(), matching.links(), matching.fixed(), wider.span());
            if (isInner && matching.kind() != Kind.EQUALITY && meetElsewhere(left, right, above)) {
                matching = new Matching(Kind.UNTOLD, matching.links(), matching.fixed(), join.span());
            }
        }
        known.put(join, matching);
        List<Expr> below = above;
        if (isInner) {
            below = new ArrayList<>(above);
            below.addAll(own);
        }
        for (Plan input : join.inputs()) {
            if (input instanceof Plan.Join next) {
                addJoins(next, below);
            }
        }
    }

    private static boolean isLateral(Plan side) {
        return side instanceof Plan.From from && from.lateral();
    }

    /** Returns whether both sides are joined by equalities to later items, so that the engine can start there. */
    private static boolean meetElsewhere(Set<Plan.From> left, Set<Plan.From> right, List<Expr> above) {
        Predicate<Plan.From> later = from -> !left.contains(from) && !right.contains(from);
        return match(new Sides(left::contains, later), List.of(), above, Span.NONE)
                                .kind()
                        == Kind.EQUALITY
                && match(new Sides(right::contains, later), List.of(), above, Span.NONE)
                                .kind()
                        == Kind.EQUALITY;
    }

    private static Matching match(Sides sides, List<Expr> own, List<Expr> above, Span whole) {
        List<Link> links = new ArrayList<>();
        List<Term> fixed = new ArrayList<>();
        Kind kind = Kind.PRODUCT;
        Span span = whole;
        for (int at = 0; at < own.size() + above.size(); at++) {
            Expr conjunct = at < own.size() ? own.get(at) : above.get(at - own.size());
            Term term = Term.of(conjunct);
            Kind found = Conditions.isNever(conjunct) || isUntold(conjunct, at < own.size())
                    ? Kind.UNTOLD
                    : classify(term, sides, links);
            if (found.compareTo(kind) < 0) {
                kind = found;
                span = at < own.size() ? whole : conjunct.span();
            }
            Term single = Keys.fixedBy(term);
            if (single != null) {
                fixed.add(single);
            }
        }
        return new Matching(kind, links, fixed, span);
    }

    private static boolean isUntold(Expr conjunct, boolean isOwn) {
        return conjunct instanceof Expr.Unknown
                || conjunct instanceof Expr.Opaque
                || (isOwn
                        && conjunct instanceof Expr.Call call
                        && call.name().equals("=")
                        && Walks.any(call, Expr.Unknown.class::isInstance));
    }

    private static Kind classify(Term conjunct, Sides sides, List<Link> links) {
        if (!(conjunct instanceof Term.Fn fn) || !sides.spans(fn)) {
            return Kind.PRODUCT;
        }
        List<Term> arguments = fn.arguments();
        if (MIRRORED.containsKey(fn.name()) && arguments.size() == 2) {
            Link link = link(arguments.get(0), fn.name(), arguments.get(1), sides);
            if (link != null) {
                addLink(link, links);
                return link.isEquality() ? Kind.EQUALITY : Kind.RANGE;
            }
            return Kind.FUNCTION;
        } else if (fn.is("between", 3)) {
            classify(Term.Fn.scalar(">=", arguments.get(0), arguments.get(1)), sides, links);
            classify(Term.Fn.scalar("<=", arguments.get(0), arguments.get(2)), sides, links);
            return Kind.RANGE;
        } else if (fn.is("in", 2)) {
            return classify(Term.Fn.scalar("=", arguments.get(0), arguments.get(1)), sides, links);
        } else if (fn.name().equals("and")) {
            return arguments.stream()
                    .map(part -> classify(part, sides, links))
                    .reduce(Kind.PRODUCT, Matchings::cheaper);
        } else if (fn.name().equals("or")) {
            return classifyArms(arguments, sides, links);
        } else if (fn.name().equals("in")) {
            return Kind.OR;
        }
        if (fn.name().startsWith("st_")) {
            // Warehouses have joins of their own for spatial predicates.
            return Kind.UNTOLD;
        }
        return PATTERNS.contains(fn.name()) ? Kind.RANGE : Kind.FUNCTION;
    }

    private static Kind cheaper(Kind one, Kind other) {
        return one.compareTo(other) <= 0 ? one : other;
    }

    /** Rows compared as a whole are compared part by part. */
    private static void addLink(Link link, List<Link> links) {
        if (link.isEquality()
                && link.left() instanceof Term.Fn left
                && link.right() instanceof Term.Fn right
                && left.name().equals("row")
                && right.is("row", left.arguments().size())) {
            for (int at = 0; at < left.arguments().size(); at++) {
                links.add(new Link(
                        left.arguments().get(at),
                        link.operator(),
                        right.arguments().get(at)));
            }
        } else {
            links.add(link);
        }
    }

    private static Kind classifyArms(List<Term> arms, Sides sides, List<Link> links) {
        List<Link> shared = null;
        Kind cheapest = Kind.PRODUCT;
        for (Term arm : arms) {
            List<Link> ofArm = new ArrayList<>();
            cheapest = cheaper(cheapest, classify(arm, sides, ofArm));
            if (shared == null) {
                shared = ofArm;
            }
            shared.retainAll(new ArrayList<>(ofArm));
        }
        links.addAll(Objects.requireNonNull(shared));
        if (shared.stream().anyMatch(Link::isEquality)) {
            return Kind.EQUALITY;
        }
        return cheapest == Kind.EQUALITY ? Kind.OR : cheaper(cheapest, Kind.FUNCTION);
    }

    private static @Nullable Link link(Term first, String operator, Term second, Sides sides) {
        if (Sides.mayBeOf(first, sides.left()) && Sides.mayBeOf(second, sides.right())) {
            return new Link(first, operator, second);
        }
        return Sides.mayBeOf(second, sides.left()) && Sides.mayBeOf(first, sides.right())
                ? new Link(second, Objects.requireNonNull(MIRRORED.get(operator)), first)
                : null;
    }
}
