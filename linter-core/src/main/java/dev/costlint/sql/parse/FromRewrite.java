package dev.costlint.sql.parse;

import dev.costlint.plan.Plan.Join;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes a FROM clause. Each item is shown as a name, each join as JOIN, and each USING as an ON. */
final class FromRewrite {
    private final Tokens tokens;
    private final Warehouse warehouse;
    private final Feed feed;
    private final ExpressionRewrite expressions;
    private final JoinWords joins;

    FromRewrite(Tokens tokens, Warehouse warehouse, Feed feed, ExpressionRewrite expressions) {
        this.tokens = tokens;
        this.warehouse = warehouse;
        this.feed = feed;
        this.expressions = expressions;
        this.joins = new JoinWords(tokens, warehouse);
    }

    /** Writes FROM and the items in a range, and adds the clauses that placeholders in it stand for to a list. */
    void clause(Range items, List<Range> unknown) {
        feed.add(Role.FROM, items.from());
        items(items, unknown);
    }

    private void items(Range range, List<Range> unknown) {
        int to = range.to();
        int index = item(range.from(), to, unknown);
        boolean conditionDue = false;
        while (index < to) {
            int joinEnd = joins.end(index);
            if (joinEnd > index) {
                Note.JoinHead head = joins.head(index, joinEnd);
                if (joinEnd < to || !tokens.is(index, ",")) {
                    feed.add(Role.JOIN, "", head, index, joinEnd);
                    joinEnd = item(joinEnd, to, unknown);
                }
                index = joinEnd;
                conditionDue = head.conditional();
                continue;
            }
            if (tokens.is(index, "lateral", "view")) {
                index = lateralView(index, to);
            } else if (tokens.is(index, "on")) {
                index = condition(index, index + 1, to);
            } else if (tokens.is(index, "using", "(")) {
                feed.add(Role.ON, index);
                index = feed.operand(new Note.Using(tokens.names(index + 1)), index, tokens.after(index + 1));
            } else if (!tokens.isHole(index)) {
                index = feed.add(Role.STRAY, "", null, index, to);
            } else if (tokens.is(index + 1, "on") || tokens.is(index + 1, "using")) {
                index++;
                continue;
            } else if (conditionDue) {
                index = condition(index, index, to);
            } else {
                int end = tokens.is(index + 1, "and") || tokens.is(index + 1, "or") ? to : index + 1;
                unknown.add(new Range(index, end));
                index = end;
            }
            conditionDue = false;
        }
    }

    private int condition(int keyword, int from, int to) {
        int end = from;
        while (end < to && !(end > from && Words.endsOperand(tokens, end - 1) && endsCondition(end, to))) {
            end = tokens.after(end);
        }
        feed.add(Role.ON, keyword);
        expressions.condition(from, end);
        return end;
    }

    private boolean endsCondition(int index, int to) {
        if (tokens.isHole(index)) {
            return index + 1 == to || tokens.isHole(index + 1) || joins.end(index + 1) > index + 1;
        }
        return joins.end(index) > index
                || tokens.is(index, "on")
                || tokens.is(index, "using")
                || tokens.is(index, "lateral", "view");
    }

    /** Spark's {@code LATERAL VIEW [OUTER] explode(a) t AS x, y} is a join to a table function. */
    private int lateralView(int from, int to) {
        boolean outer = tokens.is(from + 2, "outer");
        int call = outer ? from + 3 : from + 2;
        int open = DottedName.read(tokens, warehouse, call, to).end();
        if (open >= to || !tokens.is(open, "(")) {
            return feed.add(Role.STRAY, "", null, from, to);
        }
        Range function = new Range(call, tokens.after(open));
        int index = function.to();
        String alias = isViewName(index, to) ? tokens.text(index++) : "";
        List<String> columns = new ArrayList<>();
        index += tokens.is(index, "as") && index < to ? 1 : 0;
        while (isViewName(index, to)) {
            columns.add(tokens.text(index++));
            if (!tokens.is(index, ",") || index >= to) {
                break;
            }
            index++;
        }
        Join.Kind kind = outer ? Join.Kind.LEFT : Join.Kind.INNER;
        feed.add(Role.JOIN, "", new Note.JoinHead(kind, false, false, false), from, call);
        List<Modifier> modifiers = List.of(new Modifier.Alias(alias, columns));
        Note source = new Note.Source(
                new Note.TableCall(function),
                tokens.span(function),
                tokens.end(index - 1),
                true,
                false,
                modifiers,
                null);
        return feed.add(Role.NAME, "", source, call, index);
    }

    private boolean isViewName(int index, int to) {
        return index < to
                && tokens.isName(index)
                && !tokens.is(index, "as")
                && !tokens.is(index, "lateral", "view")
                && !tokens.isHole(index)
                && joins.end(index) == index;
    }

    private int item(int from, int to, List<Range> unknown) {
        int start = from;
        List<Modifier> modifiers = new ArrayList<>(1);
        if (start + 2 < to && tokens.isName(start) && tokens.is(start + 1, ":")) {
            modifiers.add(new Modifier.Alias(tokens.text(start), List.of()));
            start += 2;
        }
        boolean lateral = tokens.is(start, "lateral");
        start += start + 1 < to && (lateral || isTablePrefix(start)) ? 1 : 0;
        if (start >= to) {
            return feed.add(Role.STRAY, "", null, to, to);
        }
        int mark = feed.mark();
        feed.add(Role.NAME, start);
        Body body = body(start, to, unknown);
        if (body.end() == start) {
            return feed.add(Role.STRAY, "", null, start, to);
        }
        ItemModifiers after = new ItemModifiers(tokens, joins, modifiers, body.end(), to);
        Note source = new Note.Source(
                body.note(),
                tokens.span(start, body.end()),
                tokens.end(after.end() - 1),
                lateral,
                after.sampled(),
                modifiers,
                after.match());
        feed.set(mark, body.note() == null ? Role.OPEN : Role.NAME, source, tokens.span(start, body.end()));
        return after.end();
    }

    /** Postgres's ONLY, Databricks's STREAM and Redshift's UNPIVOT stand before a name. */
    private boolean isTablePrefix(int index) {
        return switch (tokens.key(index)) {
            case "only", "unpivot" -> Words.startsOperand(tokens, index + 1);
            case "stream" -> tokens.is(index + 1, "(") || tokens.is(index + 2, ".") || tokens.is(index + 2, "(");
            default -> false;
        };
    }

    private record Body(@Nullable Note note, int end) {}

    private Body body(int from, int to, List<Range> unknown) {
        if (tokens.is(from, "(")) {
            Range inside = tokens.inside(from);
            if (Words.holdsQuery(tokens, from) || (inside.size() == 1 && tokens.isHole(inside.from()))) {
                return new Body(new Note.Query(inside), inside.to() + 1);
            }
            items(inside, unknown);
            return new Body(null, feed.close(inside.to() + 1));
        } else if (tokens.is(from, "values") && from + 1 < to && Words.startsQuery(tokens, from)) {
            int end = ValuesRows.end(tokens, from + 1, to);
            return new Body(new Note.Query(new Range(from, end)), end);
        } else if (tokens.is(from, "rows", "from") && tokens.is(from + 2, "(")) {
            return new Body(new Note.TableCall(tokens.inside(from + 2)), tokens.after(from + 2));
        } else if (tokens.kind(from) == Kind.STRING || tokens.is(from, "@") || tokens.is(from, "#")) {
            return file(from, to);
        } else if (!tokens.isName(from) || Words.isConnective(tokens.key(from))) {
            return new Body(null, from);
        }
        DottedName name = DottedName.readTable(tokens, warehouse, from, to);
        if (name.end() < to && tokens.is(name.end(), "(")) {
            return function(from, name.end());
        }
        int end = name.end();
        if (tokens.is(from - 1, "unpivot")) {
            return new Body(new Note.TableCall(new Range(from, end)), end);
        } else if (end < to && (tokens.is(end, "[") || tokens.is(end, ":")) && tokens.touchesPrevious(end)) {
            while (end < to && tokens.touchesPrevious(end) && !tokens.is(end, ",")) {
                end = tokens.after(end);
            }
            return new Body(new Note.TableCall(new Range(from, end)), end);
        }
        return new Body(new Note.Name(name.parts(), tokens.kind(from) == Kind.QUOTED_NAME), end);
    }

    private Body function(int from, int open) {
        Range inside = tokens.inside(open);
        int end = inside.to() + 1;
        boolean wraps = open == from + 1 && (tokens.is(from, "table") || tokens.is(from, "identifier"));
        if (wraps && inside.size() == 1) {
            String name = tokens.text(inside.from()).toLowerCase(Locale.ROOT).replace("\"", "");
            return new Body(new Note.Name(List.of(name.replace("`", "").split("\\.", -1)), true), end);
        } else if (wraps && Words.holdsQuery(tokens, open)) {
            return new Body(new Note.Query(inside), end);
        }
        return new Body(new Note.TableCall(wraps && tokens.is(from, "table") ? inside : new Range(from, end)), end);
    }

    /** A file's path, a Snowflake stage with its options, or Redshift's {@code #name} is read as a table of that name. */
    private Body file(int from, int to) {
        StringBuilder path = new StringBuilder(tokens.text(from));
        int end = from + 1;
        while (end < to && tokens.touchesPrevious(end) && !tokens.is(end, ",") && tokens.after(end) == end + 1) {
            path.append(tokens.text(end++));
        }
        end = end < to && tokens.is(end, "(") ? tokens.after(end) : end;
        return new Body(new Note.Name(List.of(path.toString().toLowerCase(Locale.ROOT)), true), end);
    }
}
