package dev.costlint.analysis.reads;

import dev.costlint.analysis.rows.Link;
import dev.costlint.analysis.rows.RowModel;
import dev.costlint.analysis.rows.Rows;
import dev.costlint.analysis.summary.Condition;
import dev.costlint.analysis.summary.Condition.Test;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.Walks;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shares out the conditions that arrive at a join, with its own, between its sides. */
final class JoinSides {
    private final List<Condition> left = new ArrayList<>();
    private final List<Condition> right = new ArrayList<>();
    private boolean linkedFromAbove;

    JoinSides(Plan.Join join, List<Condition> arriving, RowModel rows) {
        Set<Plan.From> leftItems = new HashSet<>(Walks.items(join.left()));
        Set<Plan.From> rightItems = new HashSet<>(Walks.items(join.right()));
        Plan.Join.Kind kind = join.kind();
        // A join's own condition removes no row of a side that it keeps whole.
        boolean filtersLeft =
                kind == Plan.Join.Kind.INNER || kind == Plan.Join.Kind.RIGHT || kind == Plan.Join.Kind.SEMI;
        boolean filtersRight = kind != Plan.Join.Kind.RIGHT && kind != Plan.Join.Kind.FULL;
        for (Condition condition : arriving) {
            boolean onLeft = Rewrites.touches(condition, leftItems) && left.add(condition);
            boolean onRight = Rewrites.touches(condition, rightItems) && right.add(condition);
            linkedFromAbove |= onLeft
                    && onRight
                    && condition.test() != Test.PROBE
                    && condition.subject().columns().size() > 1;
        }
        for (Condition condition : rows.conditions().of(join.condition())) {
            if (filtersLeft && Rewrites.touches(condition, leftItems)) {
                left.add(condition);
            }
            if (filtersRight && Rewrites.touches(condition, rightItems)) {
                right.add(condition);
            }
        }
        List<Condition> fromLeft = List.copyOf(left);
        List<Condition> fromRight = List.copyOf(right);
        List<Link> links = rows.matching(join).links();
        Span span = join.span();
        if (filtersRight) {
            boolean recent = isRecent(rows.of(join.left()), fromLeft);
            links.forEach(link -> carry(link.left(), link.right(), link, "<", fromLeft, recent, span, right));
        }
        if (filtersLeft) {
            boolean recent = isRecent(rows.of(join.right()), fromRight);
            links.forEach(link -> carry(link.right(), link.left(), link, ">", fromRight, recent, span, left));
        }
    }

    private static boolean isRecent(Rows side, List<Condition> conditions) {
        return side.recent()
                || conditions.stream().anyMatch(condition -> condition.isTimeBound() || condition.isKeyedToNewRows());
    }

    /** Adds what one side of a link implies for the other. The operator is that which makes the other the later. */
    private static void carry(
            Term from,
            Term to,
            Link link,
            String later,
            List<Condition> known,
            boolean recent,
            Span span,
            List<Condition> target) {
        Value value =
                Value.of(recent ? Value.Source.NEW_ROWS : Value.Source.COLUMN).by(Value.Delivery.JOIN);
        Condition.Written written = new Condition.Written(span, to);
        if (link.isEquality()) {
            target.add(new Condition(to, Test.MATCHES, value, Condition.Reach.SURE, written, null));
            List<Term> source = List.of(from);
            for (Condition condition : known) {
                boolean carries = condition.test() == Test.PROBE || condition.narrows();
                if (carries
                        && condition.subject().any(from::equals)
                        && condition.subject().isMadeOf(source)) {
                    Condition copy = condition.on(condition.subject().replace(term -> term.equals(from) ? to : null));
                    // The other side has the same values, but is not where a traced column comes from.
                    target.add(condition.test() == Test.PROBE ? copy.reaching(Condition.Reach.MAYBE) : copy);
                }
            }
        } else if (recent) {
            target.add(new Condition(
                    to,
                    link.operator().startsWith(later) ? Test.AT_LEAST : Test.BELOW,
                    value,
                    Condition.Reach.SURE,
                    written,
                    null));
        }
    }

    List<Condition> left() {
        return left;
    }

    List<Condition> right() {
        return right;
    }

    /** Returns whether a filter further up compares the two sides. */
    boolean linkedFromAbove() {
        return linkedFromAbove;
    }
}
