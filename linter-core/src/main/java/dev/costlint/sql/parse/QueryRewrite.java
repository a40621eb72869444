package dev.costlint.sql.parse;

import dev.costlint.plan.Cte;
import dev.costlint.plan.Plan.Union;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.parse.Clauses.Clause;
import dev.costlint.warehouse.Warehouse;
import java.util.List;

/** Writes a query: its CTEs, and its branches with the set operators between them. */
final class QueryRewrite {
    private final Tokens tokens;
    private final Feed feed;
    private final SelectRewrite selects;

    QueryRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.feed = feed;
        this.selects = new SelectRewrite(tokens, warehouse, feed, expressions);
    }

    void query(Range range) {
        int mark = feed.mark();
        int to = range.to();
        int body = ctes(range.from(), to);
        if (tokens.find("|>", body, to) < to) {
            unread(new Range(body, to));
        } else {
            branches(body, to);
        }
        feed.endQuery(mark, range);
    }

    /** Writes any CTEs, and returns the index after them. A placeholder among them may have written commas or WITH. */
    private int ctes(int from, int to) {
        int list = feed.mark();
        boolean recursive = false;
        boolean open = false;
        int index = from;
        while (index < to) {
            int body = open ? bodyOfCte(index, to) : -1;
            if (tokens.is(index, "with")) {
                open = true;
                recursive |= tokens.is(index + 1, "recursive");
                index += tokens.is(index + 1, "recursive") && !tokens.is(index + 2, "as") ? 2 : 1;
            } else if (open && tokens.is(index, ",") && index + 1 < to) {
                index++;
            } else if (body >= 0) {
                cte(list, index, head(index, body, recursive), body);
                index = afterSearchAndCycle(tokens.after(body), to);
            } else if (tokens.isHole(index) && precedesQuery(index + 1, to)) {
                open = true;
                cte(
                        list,
                        index,
                        new Note.CteHead("", tokens.span(index, index + 1), List.of(), Cte.Hint.NONE, false),
                        index);
                index++;
            } else {
                break;
            }
        }
        return Math.min(index, to);
    }

    private boolean precedesQuery(int index, int to) {
        return index < to
                && (tokens.is(index, "select")
                        || tokens.is(index, "with")
                        || tokens.is(index, ",")
                        || tokens.isHole(index)
                        || Words.holdsQuery(tokens, index)
                        || bodyOfCte(index, to) >= 0);
    }

    /** Returns the index of the body of the CTE whose name is at an index, or -1 where it is none. */
    private int bodyOfCte(int name, int to) {
        if (!tokens.isName(name) || tokens.is(name, "select") || tokens.is(name, "with") || tokens.is(name, "from")) {
            return -1;
        }
        int index = name + 1;
        if (tokens.is(index, "(")) {
            if (Words.holdsQuery(tokens, index) && !tokens.isHole(name)) {
                return index;
            }
            index = tokens.after(index);
        }
        if (tokens.is(index, "using", "key")) {
            index = tokens.after(index + 2);
        } else if (tokens.is(index, "max", "recursion")) {
            index += 4;
        }
        if (!tokens.is(index++, "as")) {
            return -1;
        }
        index += tokens.is(index, "not", "materialized") ? 2 : tokens.is(index, "materialized") ? 1 : 0;
        return index < to && (tokens.is(index, "(") || tokens.isHole(index)) ? index : -1;
    }

    private Note.CteHead head(int name, int body, boolean recursive) {
        Cte.Hint hint = !tokens.is(body - 1, "materialized") || body - 1 == name
                ? Cte.Hint.NONE
                : tokens.is(body - 2, "not") ? Cte.Hint.NOT_MATERIALIZED : Cte.Hint.MATERIALIZED;
        List<String> columns = tokens.is(name + 1, "(") && name + 1 < body ? tokens.names(name + 1) : List.of();
        return new Note.CteHead(tokens.text(name), tokens.span(name, name + 1), columns, hint, recursive);
    }

    private void cte(int list, int name, Note.CteHead head, int body) {
        feed.add(feed.mark() == list ? Role.WITH : Role.COMMA, name);
        feed.add(Role.NAME, name);
        feed.add(Role.AS, name);
        feed.add(Role.OPEN, "", head, body, body + 1);
        if (tokens.is(body, "(")) {
            query(tokens.inside(body));
        } else {
            unread(new Range(body, body + 1));
        }
        feed.close(tokens.after(body));
    }

    private int afterSearchAndCycle(int from, int to) {
        int index = from;
        if (tokens.is(index, "search")) {
            index = tokens.find("set", index, to) + 2;
        }
        return tokens.is(index, "cycle") ? tokens.find("using", index, to) + 2 : index;
    }

    private void branches(int from, int to) {
        int start = from;
        int index = from;
        while (index < to) {
            if (index > start && Words.isSetOperator(tokens, index)) {
                int first = startOfOperator(index);
                branch(new Range(start, Math.max(first, start)), false);
                start = setOperator(first, index, to);
                index = start;
            } else {
                index = tokens.after(index);
            }
        }
        branch(new Range(start, to), start > from);
    }

    /** BigQuery puts the words of a join before an operator that matches columns by name. */
    private int startOfOperator(int keyword) {
        int first = tokens.is(keyword - 1, "outer") ? keyword - 1 : keyword;
        return switch (tokens.key(first - 1)) {
            case "full", "left", "inner" -> tokens.is(first - 2, "as") ? first : first - 1;
            default -> first;
        };
    }

    private int setOperator(int first, int keyword, int to) {
        int end = keyword + 1;
        boolean all = tokens.is(end, "all");
        end += all || tokens.is(end, "distinct") ? 1 : 0;
        end += tokens.is(end, "strict") ? 1 : 0;
        boolean byName = tokens.is(end, "by", "name") || tokens.is(end, "corresponding");
        if (byName) {
            end += tokens.is(end, "by") ? 2 : 1;
            end = tokens.is(end, "on", "(") || tokens.is(end, "by", "(") ? tokens.after(end + 1) : end;
        }
        // A placeholder here is ALL or DISTINCT, and ALL is the one that raises no finding.
        if (end == keyword + 1 && tokens.isHole(end) && tokens.is(end + 1, "select")) {
            all = true;
            end++;
        }
        Union.Kind kind = switch (tokens.key(keyword)) {
            case "union" -> all ? Union.Kind.ALL : Union.Kind.DISTINCT;
            case "intersect" -> Union.Kind.INTERSECT;
            default -> Union.Kind.EXCEPT;
        };
        return feed.add(Role.SET_OPERATOR, "", new Note.SetOperator(kind, byName), first, Math.min(end, to));
    }

    /** The ORDER BY and LIMIT that end a set operation are no part of its last branch. */
    private void branch(Range range, boolean endsSetOperation) {
        int mark = feed.mark();
        Clauses clauses = new Clauses(tokens, range);
        Range head = clauses.get(Clause.HEAD);
        if (range.isEmpty() || clauses.repeatsClause()) {
            unread(range);
        } else if (head == null) {
            selects.select(endsSetOperation ? new Range(range.from(), clauses.tailStart(range.to())) : range, clauses);
        } else if (clauses.isHeadAndTail() && head(head)) {
            selects.tail(clauses);
        } else {
            unread(range);
        }
        feed.endQuery(mark, range);
    }

    /** Writes a branch that is no SELECT, or returns false. */
    private boolean head(Range head) {
        int first = head.from();
        if (tokens.is(first, "values")) {
            if (Words.firstHole(tokens, head) != null) {
                return false;
            } else if (ValuesRows.end(tokens, first + 1, head.to()) < head.to()) {
                selects.allOf(head, head);
            } else {
                feed.standInQuery(ValuesRows.read(tokens, new Range(first + 1, head.to())), head);
            }
        } else if (tokens.is(first, "table") && head.size() > 1) {
            selects.allOf(head, new Range(first + 1, head.to()));
        } else if (tokens.is(first, "(") && isOneGroup(head)) {
            feed.add(Role.OPEN, first);
            query(tokens.inside(first));
            feed.close(tokens.after(first));
        } else if (head.size() == 1 && tokens.isHole(first)) {
            unread(head);
        } else {
            return false;
        }
        return true;
    }

    /** Some dialects let a query in brackets have an alias that nothing can use. */
    private boolean isOneGroup(Range head) {
        int after = tokens.after(head.from());
        int rest = head.to() - after;
        return rest == 0 || (rest == 1 && !tokens.isHole(after)) || (rest == 2 && tokens.is(after, "as"));
    }

    private void unread(Range range) {
        feed.standInQuery(new Note.Unread(range), range);
    }
}
