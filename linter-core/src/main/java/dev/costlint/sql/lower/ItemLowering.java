package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.From;
import dev.costlint.plan.Span;
import dev.costlint.plan.Table;
import dev.costlint.sql.parse.Modifier;
import dev.costlint.sql.parse.Note;
import dev.costlint.warehouse.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Lowers one FROM item with its modifiers, and adds it to the scope. */
final class ItemLowering {
    private final Lowering lowering;
    private final ExpressionLowering expressions;
    private final Scope scope;
    private final Note.Source source;

    ItemLowering(Lowering lowering, ExpressionLowering expressions, Note.Source source) {
        this.lowering = lowering;
        this.expressions = expressions;
        this.scope = expressions.scope;
        this.source = source;
    }

    /** Returns a read of a CTE or of a table. */
    static Relation table(Lowering lowering, Context context, List<String> name, boolean sampled, Span span) {
        Relation cte = name.size() == 1 ? context.ctes().read(name.get(0), span) : null;
        if (cte != null) {
            return cte;
        }
        Table table = lowering.catalog.table(name);
        return new Relation(new Plan.Scan(table, sampled, span), table.columns());
    }

    From lower(boolean applied, boolean sampled) {
        Note body = source.body();
        Span span = source.span();
        if (body instanceof Note.Query query) {
            return subquery(query, applied || source.lateral());
        } else if (body instanceof Note.TableCall call) {
            return function(expressions.list(call.call()));
        }
        Note.Name name = (Note.Name) Objects.requireNonNull(body);
        List<String> parts = name.parts();
        boolean path = parts.size() > 1
                && !name.quoted()
                && lowering.warehouse.has(Syntax.PATH_UNNEST)
                && scope.seesItem(parts.get(0));
        if (path) {
            return unnest("unnest", List.of(scope.resolve(parts, span)));
        }
        return modified(table(lowering, scope.context, parts, sampled || source.sampled(), span), parts, false);
    }

    private From subquery(Note.Query query, boolean lateral) {
        boolean sees = !scope.items().isEmpty() && (lateral || lowering.warehouse.has(Syntax.IMPLICIT_LATERAL));
        Context context = sees ? scope.inner() : scope.context;
        Relation relation = new QueryLowering(lowering).query(query.range(), context);
        return modified(relation, List.of(), sees && (lateral || usesEarlierItem(List.copyOf(context.captured()))));
    }

    private From function(List<Expr> calls) {
        if (calls.size() == 1
                && calls.get(0) instanceof Expr.Call call
                && !call.name().equals("field")) {
            return unnest(call.name(), call.arguments());
        }
        return unnest("unnest", calls);
    }

    /** A function's columns have no names to rename, so it takes those of its alias list at once. */
    private From unnest(String function, List<Expr> arguments) {
        Columns columns = Functions.columns(function, "");
        List<String> positions = new ArrayList<>(1);
        for (Modifier modifier : source.modifiers()) {
            if (modifier instanceof Modifier.Alias alias) {
                columns = Functions.columns(function, alias.name());
                if (!alias.columns().isEmpty() && !columns.complete()) {
                    columns = new Columns(alias.columns(), true);
                }
            } else if (modifier instanceof Modifier.Position position) {
                positions.add(position.column());
            } else {
                break;
            }
        }
        positions.addAll(0, columns.names());
        Relation rows = new Relation(
                new Plan.Unnest(function, arguments, source.span()), new Columns(positions, columns.complete()));
        return modified(rows, List.of(), !scope.items().isEmpty() && usesEarlierItem(arguments));
    }

    private boolean usesEarlierItem(List<? extends Expr> values) {
        for (Expr value : values) {
            boolean uses = value instanceof Expr.Column column
                    ? column.from().isEmpty()
                            || scope.items().contains(column.from().get(0))
                    : mayHideColumn(value) || usesEarlierItem(value.children());
            if (uses) {
                return true;
            }
        }
        return false;
    }

    private boolean mayHideColumn(Expr value) {
        return value instanceof Expr.Opaque || (value instanceof Expr.Unknown unknown && lowering.mayBeNames(unknown));
    }

    /** Applies the modifiers to a relation, whose path is its name if it has one. */
    From modified(Relation body, List<String> path, boolean lateral) {
        Relation relation = body;
        List<String> names = path;
        for (Modifier modifier : source.modifiers()) {
            if (modifier instanceof Modifier.Alias alias) {
                names = List.of(alias.name());
                relation = relation.renamed(alias.columns());
            } else if (modifier instanceof Modifier.Pivot pivot) {
                relation = new PivotLowering(lowering, scope.context, relation.from(last(names), false)).pivot(pivot);
            } else if (modifier instanceof Modifier.Unpivot unpivot) {
                relation =
                        new PivotLowering(lowering, scope.context, relation.from(last(names), false)).unpivot(unpivot);
            } else if (modifier instanceof Modifier.Reshape reshape) {
                String keyword = lowering.tokens.text(reshape.range().from()).toUpperCase(Locale.ROOT);
                lowering.gap(reshape.range(), keyword.concat(" is not analysed"));
                relation = Relation.opaque(
                        List.of(relation.from(last(names), false)),
                        source.span().to(lowering.tokens.span(reshape.range())));
            }
        }
        From item = relation.from(last(names), lateral);
        scope.add(item, names);
        return item;
    }

    private static String last(List<String> names) {
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }
}
