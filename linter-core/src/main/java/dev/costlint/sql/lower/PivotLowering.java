package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.From;
import dev.costlint.plan.Plan.Project;
import dev.costlint.plan.Span;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.parse.Modifier;
import dev.costlint.sql.parse.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Lowers a PIVOT to a grouping, and an UNPIVOT to a join. Both have the form {@code (a FOR b IN (c))}. */
final class PivotLowering {
    private final Lowering lowering;
    private final Tokens tokens;
    private final From input;
    private final ExpressionLowering expressions;

    PivotLowering(Lowering lowering, Context context, From input) {
        this.lowering = lowering;
        this.tokens = lowering.tokens;
        this.input = input;
        this.expressions = new ExpressionLowering(lowering, new Scope(lowering, context), Map.of());
        expressions.scope.add(input, List.of());
    }

    Relation pivot(Modifier.Pivot pivot) {
        Range body = pivot.body();
        Span span = tokens.span(pivot.range());
        int loop = tokens.find("for", body.from(), body.to());
        int in = tokens.find("in", loop, body.to());
        List<Range> written = tokens.split(new Range(body.from(), loop), ",");
        if (in + 1 >= body.to() || written.isEmpty()) {
            return unread(pivot.range());
        }
        List<Expr> aggregates = new ArrayList<>();
        for (Range aggregate : written) {
            aggregates.add(expressions.one(withoutAlias(aggregate)));
        }
        List<String> consumed = new ArrayList<>();
        columnNames(aggregates, consumed);
        columnNames(expressions.list(new Range(loop + 1, in)), consumed);
        SelectList kept = new SelectList(lowering, expressions);
        kept.allColumnsBut(consumed, span);
        int group = tokens.find("group", in, body.to());
        List<Expr> keys;
        if (Words.holdsQuery(tokens, in + 1)) {
            keys = List.of(new Expr.Opaque(expressions.list(new Range(in + 1, tokens.after(in + 1))), span));
        } else if (group < body.to()) {
            keys = expressions.list(new Range(group + 2, body.to()));
        } else {
            keys = kept.isComplete() ? kept.values() : List.of(new Expr.Opaque(List.of(), span));
        }
        Project project = kept.project(
                new Plan.Aggregate(input, keys, false, span), input.span().to(span));

        List<Project.Item> items = new ArrayList<>(project.items());
        List<String> names = new ArrayList<>(project.columns().names());
        // Only an alias names a column in the same way in all dialects.
        boolean listed = tokens.is(in + 1, "(") && !Words.holdsQuery(tokens, in + 1) && !tokens.is(in + 2, "any");
        boolean named = listed && group == body.to() && written.size() == 1;
        for (Range value : listed ? tokens.split(tokens.inside(in + 1), ",") : List.<Range>of()) {
            named &= withoutAlias(value).to() < value.to()
                    && withoutAlias(written.get(0)).equals(written.get(0));
            String name = tokens.text(value.to() - 1).toLowerCase(Locale.ROOT);
            if (aggregates.size() == 1 && tokens.kind(value.to() - 1) != Tokens.Kind.SYMBOL) {
                items.add(new Project.Item(name, aggregates.get(0)));
                names.add(name);
            }
        }
        Columns columns = new Columns(names, named && kept.isComplete());
        return Relation.of(new Project(project.input(), items, project.stars(), columns, project.span()));
    }

    Relation unpivot(Modifier.Unpivot unpivot) {
        Range body = unpivot.body();
        Span span = tokens.span(unpivot.range());
        int loop = tokens.find("for", body.from(), body.to());
        int in = tokens.find("in", loop, body.to());
        if (in + 1 >= body.to() || !tokens.is(in + 1, "(")) {
            return unread(unpivot.range());
        }
        List<Expr> melted = new ArrayList<>();
        for (Range column : tokens.split(tokens.inside(in + 1), ",")) {
            melted.add(expressions.one(withoutAlias(column)));
        }
        List<String> made = new ArrayList<>(tokens.names(loop + 1));
        made.addAll(tokens.names(body.from()));
        From rows = new From("", new Plan.Unnest("unpivot", melted, span), new Columns(made, true), true);
        List<String> consumed = new ArrayList<>();
        columnNames(melted, consumed);
        SelectList kept = new SelectList(lowering, expressions);
        kept.allColumnsBut(consumed, span);
        Plan join = new Plan.Join(Plan.Join.Kind.INNER, input, rows, null, span);
        Project project = kept.project(join, input.span().to(span));

        List<Project.Item> items = new ArrayList<>(project.items());
        List<String> names = new ArrayList<>(project.columns().names());
        for (String name : made) {
            items.add(new Project.Item(name, new Expr.Column(List.of(rows), name, span)));
            names.add(name);
        }
        Columns columns = new Columns(names, kept.isComplete() && consumed.size() >= melted.size());
        return Relation.of(new Project(join, items, project.stars(), columns, project.span()));
    }

    private Relation unread(Range range) {
        if (!tokens.isHole(range.to() - 2)) {
            lowering.gap(range, "this PIVOT or UNPIVOT could not be parsed");
        }
        return Relation.opaque(List.of(input), input.span().to(tokens.span(range)));
    }

    private Range withoutAlias(Range item) {
        int as = tokens.find("as", item.from(), item.to());
        int last = item.to() - 1;
        boolean implicit = as == item.to()
                && item.size() > 1
                && tokens.kind(last) != Tokens.Kind.SYMBOL
                && (tokens.is(last - 1, ")") || tokens.kind(last - 1) != Tokens.Kind.SYMBOL);
        return new Range(item.from(), implicit ? last : as);
    }

    private static void columnNames(List<Expr> values, List<String> names) {
        for (Expr value : values) {
            if (value instanceof Expr.Column column) {
                names.add(column.name());
            }
            columnNames(value.children(), names);
        }
    }
}
