package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the clauses of one SELECT are. Dialects order them differently, and the grammar knows only some orders. */
final class Clauses {
    enum Clause {
        /** What comes before any keyword: brackets, VALUES or a placeholder. */
        HEAD(0),
        SELECT(1),
        FROM(1),
        WHERE(1),
        GROUP_BY(2),
        HAVING(1),
        QUALIFY(1),
        WINDOW(1),
        ORDER_BY(2),
        LIMIT(1),
        OFFSET(1),
        FETCH(1),
        CONNECT_BY(2),
        SAMPLE(2),
        /** A clause that leaves the rows as they are: a lock, a target, or how they are spread. */
        IGNORED(1);

        private final int keywords;

        Clause(int keywords) {
            this.keywords = keywords;
        }
    }

    private final Tokens tokens;
    private final Map<Clause, Range> ranges = new EnumMap<>(Clause.class);
    private final List<Range> unknown = new ArrayList<>(0);
    private boolean repeated;

    Clauses(Tokens tokens, Range range) {
        this.tokens = tokens;
        Clause current = Clause.HEAD;
        int start = range.from();
        for (int index = start; index < range.to(); index = tokens.after(index)) {
            boolean aliased = index > range.from() && tokens.is(index - 1, "as");
            Clause next = tokens.kind(index) == Kind.WORD && !aliased ? startedAt(index, range.to()) : null;
            if (next != null && (next != current || next != Clause.CONNECT_BY)) {
                put(current, start, index);
                current = next;
                start = index;
            }
        }
        put(current, start, range.to());
    }

    private void put(Clause clause, int from, int to) {
        int end = to;
        if (clause != Clause.HEAD && clause != Clause.SELECT && clause != Clause.FROM) {
            int first = from + clause.keywords;
            while (end - 1 > first && tokens.isHole(end - 1) && Words.endsOperand(tokens, end - 2)) {
                end--;
            }
            if (end < to) {
                unknown.add(new Range(end, end + 1));
            }
        }
        if (from < to && clause != Clause.IGNORED) {
            repeated |= ranges.put(clause, new Range(from, end)) != null;
        }
    }

    private @Nullable Clause startedAt(int index, int to) {
        return switch (tokens.key(index)) {
            case "select" -> Clause.SELECT;
            case "from" -> isFromClause(index) ? Clause.FROM : null;
            case "where" -> Clause.WHERE;
            case "having" -> Clause.HAVING;
            case "group" -> tokens.is(index + 1, "by") ? Clause.GROUP_BY : null;
            case "order" -> tokens.is(index + 1, "by") ? Clause.ORDER_BY : null;
            case "qualify" -> takesValue(index, to) ? Clause.QUALIFY : null;
            case "limit" -> takesValue(index, to) ? Clause.LIMIT : null;
            case "offset" -> takesValue(index, to) && !tokens.is(index - 1, "with") ? Clause.OFFSET : null;
            case "fetch" -> takesValue(index, to) ? Clause.FETCH : null;
            case "window" -> tokens.isName(index + 1) && tokens.is(index + 2, "as") ? Clause.WINDOW : null;
            case "connect" -> tokens.is(index + 1, "by") ? Clause.CONNECT_BY : null;
            case "start" -> tokens.is(index + 1, "with") ? Clause.CONNECT_BY : null;
            case "using" -> tokens.is(index + 1, "sample") ? Clause.SAMPLE : null;
            case "sort", "cluster", "distribute" -> tokens.is(index + 1, "by") ? Clause.IGNORED : null;
            case "into" -> Clause.IGNORED;
            case "for" -> isLock(index + 1) ? Clause.IGNORED : null;
            default -> null;
        };
    }

    private boolean isFromClause(int index) {
        if (tokens.is(index - 1, "distinct")) {
            return !tokens.is(index - 2, "is") && !tokens.is(index - 2, "not");
        }
        boolean ofFunctions = tokens.is(index - 1, "rows")
                && tokens.is(index + 1, "(")
                && !Words.holdsQuery(tokens, index + 1)
                && !tokens.is(index - 2, "as");
        boolean ofNthValue = (tokens.is(index + 1, "first") || tokens.is(index + 1, "last"))
                && (tokens.is(index + 2, "over") || tokens.is(index + 3, "nulls"));
        return !ofFunctions && !ofNthValue;
    }

    /** Tells a keyword from a column or an alias of the same name. */
    private boolean takesValue(int index, int to) {
        int value = index + 1;
        if (value >= to) {
            return false;
        } else if (tokens.kind(value) == Kind.NUMBER) {
            return true;
        }
        boolean valued = Words.startsOperand(tokens, value)
                || tokens.is(value, "@")
                || tokens.is(value, "?")
                || tokens.is(value, ":");
        return valued && Words.endsOperand(tokens, index - 1) && !tokens.is(value + 1, "by");
    }

    private boolean isLock(int index) {
        return switch (tokens.key(index)) {
            case "update", "share", "no", "key", "read" -> true;
            default -> false;
        };
    }

    /** Returns a clause with its keywords. */
    @Nullable
    Range get(Clause clause) {
        return ranges.get(clause);
    }

    boolean has(Clause clause) {
        return ranges.containsKey(clause);
    }

    /** Returns whether it has nothing but a head, and the clauses that may follow any query. */
    boolean isHeadAndTail() {
        for (Clause clause : ranges.keySet()) {
            if (clause != Clause.HEAD && (clause.compareTo(Clause.ORDER_BY) < 0 || clause == Clause.CONNECT_BY)) {
                return false;
            }
        }
        return true;
    }

    /** Returns where its ORDER BY, LIMIT, OFFSET or FETCH starts, or else the given end. */
    int tailStart(int end) {
        int start = end;
        for (Clause clause : List.of(Clause.ORDER_BY, Clause.LIMIT, Clause.OFFSET, Clause.FETCH)) {
            Range range = ranges.get(clause);
            start = range == null ? start : Math.min(start, range.from());
        }
        return start;
    }

    boolean repeatsClause() {
        return repeated;
    }

    /** Returns the placeholders that follow a whole clause, and so stand for more of it or for another. */
    List<Range> unknown() {
        return unknown;
    }
}
