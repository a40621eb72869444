package dev.costlint.analysis.predicate;

import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Condition.Reach;
import dev.costlint.analysis.summary.Condition.Test;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.summary.Value.Source;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits a filter into conditions. */
public final class Conditions {
    private final Values values;
    private final Slices slices;
    private final IdentityHashMap<Expr, List<Condition>> known = new IdentityHashMap<>();

    public Conditions(Values values, Slices slices) {
        this.values = values;
        this.slices = slices;
    }

    public List<Condition> of(@Nullable Expr filter) {
        if (filter == null) {
            return List.of();
        }
        List<Condition> conditions = known.get(filter);
        if (conditions == null) {
            conditions = new ArrayList<>();
            for (Expr conjunct : Walks.conjuncts(filter)) {
                conditions.addAll(ofConjunct(conjunct));
            }
            known.put(filter, conditions);
        }
        return conditions;
    }

    /** Returns whether no row can pass, as with {@code where false} or {@code 1 = 0}. */
    public static boolean isNever(Expr conjunct) {
        if (conjunct instanceof Expr.Literal literal) {
            return literal.type() == Expr.Literal.Type.BOOLEAN
                    && literal.value().equalsIgnoreCase("false");
        }
        return conjunct instanceof Expr.Call call
                && call.name().equals("=")
                && call.arguments().get(0) instanceof Expr.Literal left
                && call.arguments().get(1) instanceof Expr.Literal right
                && left.type() == right.type()
                && (left.type() == Expr.Literal.Type.STRING
                        || (left.value() + right.value()).chars().allMatch(Character::isDigit))
                && !left.value().equalsIgnoreCase(right.value());
    }

    private List<Condition> ofConjunct(Expr conjunct) {
        if (conjunct instanceof Expr.Unknown || conjunct instanceof Expr.Opaque || isNever(conjunct)) {
            return List.of(condition(Term.Fn.ANYTHING, Test.OTHER, Value.of(Source.UNKNOWN), conjunct));
        }
        if (conjunct instanceof Expr.Subquery subquery) {
            return ofSearch(subquery, Test.MATCHES, conjunct);
        }
        if (!(conjunct instanceof Expr.Call call) || call.arguments().isEmpty()) {
            return other(conjunct);
        }
        List<Expr> arguments = call.arguments();
        Expr first = arguments.get(0);
        return switch (arguments.size() == 1 && !call.name().equals("not") ? "" : call.name()) {
            case "=", "<=>" -> compare(first, arguments.get(1), Test.EQUAL, Test.EQUAL, call);
            case ">" -> compare(first, arguments.get(1), Test.ABOVE, Test.BELOW, call);
            case ">=" -> compare(first, arguments.get(1), Test.AT_LEAST, Test.BELOW, call);
            case "<" -> compare(first, arguments.get(1), Test.BELOW, Test.ABOVE, call);
            case "<=" -> compare(first, arguments.get(1), Test.BELOW, Test.AT_LEAST, call);
            case "between" -> ofBetween(call);
            case "in" -> ofList(call);
            case "like", "ilike", "starts_with", "startswith" -> ofPattern(call);
            case "or" -> ofAlternatives(call);
            case "not" -> first instanceof Expr.Subquery subquery ? ofSearch(subquery, Test.MISSES, call) : other(call);
            default -> other(call);
        };
    }

    private List<Condition> other(Expr conjunct) {
        Term term = Term.of(conjunct);
        boolean moves = Walks.any(
                conjunct,
                part -> part instanceof Expr.Unknown
                        || (part instanceof Expr.Subquery && values.of(part).source() == Source.WATERMARK));
        if (moves) {
            return List.of(condition(term, Test.OTHER, Value.of(Source.UNKNOWN), conjunct));
        }
        return term.columns().isEmpty() ? List.of() : List.of(condition(term, Test.OTHER, Value.COLUMN, conjunct));
    }

    private List<Condition> compare(Expr left, Expr right, Test ofLeft, Test ofRight, Expr whole) {
        Value leftValue = values.of(left);
        Value rightValue = values.of(right);
        boolean leftVaries = leftValue.source() == Source.COLUMN;
        boolean rightVaries = rightValue.source() == Source.COLUMN;
        if (leftVaries != rightVaries) {
            return List.of(
                    leftVaries ? against(left, ofLeft, rightValue, whole) : against(right, ofRight, leftValue, whole));
        }
        if (!leftVaries) {
            return other(whole);
        }
        List<Condition> conditions = new ArrayList<>();
        conditions.add(condition(Term.of(whole), ofLeft == Test.EQUAL ? Test.EQUAL : Test.OTHER, Value.COLUMN, whole));
        if (ofLeft != Test.EQUAL) {
            Expr later = ofLeft == Test.BELOW ? right : left;
            Expr earlier = ofLeft == Test.BELOW ? left : right;
            if (Term.of(earlier).any(Conditions::looksBack)) {
                // A lookback that is mixed with a column, as in greatest(opened_at, now() - 3), may still be a bound.
                conditions.add(condition(Term.of(later), Test.OTHER, Value.of(Source.UNKNOWN), whole));
            } else if (values.isFromThis(earlier) && !values.isFromThis(later)) {
                // A watermark for each key: later than what the model holds for it.
                Value watermark = Value.of(Source.WATERMARK).by(Value.Delivery.JOIN);
                conditions.add(condition(Term.of(later), ofLeft == Test.BELOW ? ofRight : ofLeft, watermark, whole));
            }
        }
        return conditions;
    }

    private static boolean looksBack(Term term) {
        return term instanceof Term.Fn shift
                && TimeFunctions.shiftsBack(shift)
                && shift.columns().isEmpty()
                && TimeFunctions.hasClock(shift);
    }

    private Condition against(Expr subject, Test test, Value value, Expr whole) {
        Term term = Term.of(subject);
        // An age, as in datediff(day, created_at, current_date) < 7, is a bound with the clock on the wrong side.
        if (test == Test.BELOW && value.source() == Source.CONSTANT && TimeFunctions.hasClock(term)) {
            return condition(
                    term,
                    Test.AT_LEAST,
                    new Value(Source.CLOCK, value.delivery(), Grain.DAY, Value.Shift.BACK, ""),
                    whole);
        }
        return condition(term, test, value, whole);
    }

    private List<Condition> ofBetween(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        List<Condition> conditions =
                new ArrayList<>(compare(arguments.get(0), arguments.get(1), Test.AT_LEAST, Test.BELOW, call));
        conditions.addAll(compare(arguments.get(0), arguments.get(2), Test.BELOW, Test.AT_LEAST, call));
        return conditions;
    }

    private List<Condition> ofList(Expr.Call call) {
        Expr subject = call.arguments().get(0);
        Value list = values.of(new Expr.Call(
                "row", call.arguments().subList(1, call.arguments().size()), call.span()));
        return list.source() == Source.COLUMN || values.of(subject).source() != Source.COLUMN
                ? other(call)
                : List.of(condition(
                        Term.of(subject), call.arguments().size() == 2 ? Test.EQUAL : Test.ONE_OF, list, call));
    }

    private List<Condition> ofPattern(Expr.Call call) {
        Value pattern = values.of(call.arguments().get(1));
        if (pattern.source() == Source.COLUMN) {
            return other(call);
        }
        Test test = pattern.text().startsWith("%") || pattern.text().startsWith("_") ? Test.PATTERN : Test.PREFIX;
        return List.of(condition(Term.of(call.arguments().get(0)), test, pattern, call));
    }

    private List<Condition> ofSearch(Expr.Subquery subquery, Test test, Expr whole) {
        Expr operand = subquery.operand();
        List<? extends Expr> subjects = operand == null
                ? subquery.outer()
                : operand instanceof Expr.Call row && row.name().equals("row") ? row.arguments() : List.of(operand);
        Value found = values.ofQuery(subquery.plan());
        Source source =
                slices.isRecent(subquery.plan()) || found.source() == Source.CLOCK ? Source.NEW_ROWS : Source.COLUMN;
        Value value = Value.of(source).by(Value.Delivery.SUBQUERY);
        if (operand != null && test == Test.MATCHES && found.moves() && slices.isOneRow(subquery.plan())) {
            return List.of(condition(Term.of(operand), Test.EQUAL, found.by(Value.Delivery.SUBQUERY), whole));
        }
        return subjects.stream()
                .map(subject -> condition(Term.of(subject), test, value, whole))
                .toList();
    }

    /** An OR bounds a column only where each arm that tests any column tests that one. */
    private List<Condition> ofAlternatives(Expr.Call or) {
        List<List<Condition>> arms = or.arguments().stream()
                .map(this::of)
                .filter(arm -> !arm.isEmpty())
                .toList();
        List<Condition> conditions = new ArrayList<>(other(or));
        Map<Term.Col, Integer> armsTesting = new HashMap<>();
        for (List<Condition> arm : arms) {
            arm.stream()
                    .flatMap(condition -> condition.subject().columns().stream())
                    .distinct()
                    .forEach(column -> armsTesting.merge(column, 1, Integer::sum));
        }
        Set<List<Object>> seen = new HashSet<>();
        for (List<Condition> arm : arms) {
            for (Condition condition : arm) {
                Test test = condition.test() == Test.EQUAL ? Test.ONE_OF : condition.test();
                Term.Col column = condition.subject().column();
                if (condition.test() != Test.OTHER
                        && seen.add(List.of(
                                condition.subject(), test, condition.value().source()))) {
                    boolean shared = column != null && armsTesting.getOrDefault(column, 0) == arms.size();
                    Condition.Written written =
                            shared ? condition.written() : new Condition.Written(or.span(), condition.subject());
                    conditions.add(new Condition(
                            condition.subject(),
                            test,
                            condition.value(),
                            shared ? condition.reach() : Reach.ALTERNATIVE,
                            written,
                            null));
                }
            }
        }
        return conditions;
    }

    private static Condition condition(Term subject, Test test, Value value, Expr whole) {
        return new Condition(subject, test, value, Reach.SURE, new Condition.Written(whole.span(), subject), null);
    }
}
