package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.From;
import dev.costlint.plan.Plan.Project;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lower.Aliases.Alias;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Suffix;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;

/** The columns of one SELECT. */
final class SelectList {
    private final Lowering lowering;
    private final ExpressionLowering expressions;
    private final Scope scope;
    private final List<Project.Item> items = new ArrayList<>();
    private final List<Alias> contents = new ArrayList<>();
    private final List<Project.Star> stars = new ArrayList<>(0);
    private final List<String> names = new ArrayList<>();

    /** Each REPLACE is lowered once, however many columns have its name. */
    private final Map<Range, Expr> replacements = new HashMap<>();

    private boolean complete = true;

    /** How many items come before the first thing of unknown width, and so have a known position. */
    private int positioned = Integer.MAX_VALUE;

    SelectList(Lowering lowering, ExpressionLowering expressions) {
        this.lowering = lowering;
        this.expressions = expressions;
        this.scope = expressions.scope;
    }

    void items(List<SelectItem<?>> written) {
        expressions.enter(Place.SELECT);
        for (SelectItem<?> item : written) {
            for (Expression expression : Trees.expanded(List.of(item.getExpression()))) {
                List<String> aliases = Trees.last(expression).aliases();
                if (Trees.plain(expression) instanceof Note.Star star) {
                    star(star, Trees.span(expression));
                } else if (Trees.plain(expression) instanceof Note.Nothing) {
                    widen();
                } else if (aliases.isEmpty()) {
                    unaliased(expression);
                } else {
                    aliased(expression, aliases);
                }
            }
        }
    }

    private void aliased(Expression expression, List<String> aliases) {

        Alias content = expressions.calls.item(expression);
        for (String alias : aliases) {
            add(alias, content, true);
            // A downstream name may be any column whose name is unknown.
            complete &= Placeholder.in(alias) == null;
        }
        if (content.value() instanceof Expr.Unknown unknown
                && lowering.mayBeNames(unknown)
                && !lowering.tokens.is(after(expression), "as")) {
            widen();
        }
    }

    private int after(Expression expression) {
        return lowering.tokens.range(Trees.span(expression)).to();
    }

    private void unaliased(Expression expression) {

        Alias content = expressions.calls.item(expression);
        String name = ownName(expression, content.value());
        if (mayBeSeveral(expression, content.value())) {
            widen();
            name = null;
        }
        add(name != null ? name : "_col".concat(Integer.toString(items.size())), content, name != null);
    }

    private boolean mayBeSeveral(Expression expression, Expr value) {
        List<Suffix> suffixes = Trees.last(expression).suffixes();
        if (!suffixes.isEmpty() && suffixes.get(suffixes.size() - 1) instanceof Suffix.AllFields) {
            return true;
        }
        return value instanceof Expr.Opaque || (value instanceof Expr.Unknown unknown && lowering.mayBeNames(unknown));
    }

    /** A column keeps its name under a cast, and a field gives its own. */
    private static @Nullable String ownName(Expression expression, Expr value) {
        if (Trees.plain(expression) instanceof Note.Name name) {
            return name.parts().get(name.parts().size() - 1);
        } else if (value instanceof Expr.Column column) {
            return column.name();
        } else if (value instanceof Expr.Call call && !call.arguments().isEmpty()) {
            if (call.name().equals("cast")) {
                return ownName(expression, call.arguments().get(0));
            } else if (call.name().equals("field")
                    && expression instanceof NullValue
                    && call.arguments().get(call.arguments().size() - 1) instanceof Expr.Literal key
                    && key.type() == Expr.Literal.Type.STRING) {
                return key.value().toLowerCase(Locale.ROOT);
            }
        }
        return null;
    }

    private void add(String name, Alias content, boolean named) {
        items.add(new Project.Item(name, content.value()));
        contents.add(content);
        if (named || complete) {
            names.add(name);
        }
        if (named) {
            expressions.aliases.define(name, content);
        }
    }

    /** Notes that any number of columns stand here. */
    private void widen() {
        complete = false;
        positioned = Math.min(positioned, items.size());
    }

    void allColumns(Span span) {
        allColumnsBut(List.of(), span);
    }

    void allColumnsBut(List<String> except, Span span) {
        star(new Note.Star(List.of(), except, Map.of(), Map.of(), false), span);
    }

    void star(Note.Star star, Span span) {
        Set<String> except = new HashSet<>(star.except());
        if (!star.qualifier().isEmpty()) {
            From item = scope.item(star.qualifier());
            if (item == null) {
                widen();
                add(
                        "_col".concat(Integer.toString(items.size())),
                        plain(expressions.name(star.qualifier(), span)),
                        false);
                return;
            }
            expand(star, item, except, span);
        } else {
            for (Map.Entry<String, List<From>> shared : scope.merged().entrySet()) {
                if (!star.patterned() && isWrittenOut(shared.getValue()) && except.add(shared.getKey())) {
                    column(star, shared.getValue(), shared.getKey(), span);
                }
            }
            for (From item : scope.items()) {
                Set<String> left = except;
                if (!scope.mergedAway(item).isEmpty()) {
                    left = new HashSet<>(except);
                    left.addAll(scope.mergedAway(item));
                }
                expand(star, item, left, span);
            }
        }
        changedColumns(star, span);
    }

    private static boolean isWrittenOut(List<From> owners) {
        return owners.size() == 1 && owners.get(0).columns().complete();
    }

    private void expand(Note.Star star, From item, Set<String> except, Span span) {
        Columns columns = item.columns();
        List<String> known =
                !star.patterned() && lowering.mayExpand(columns.names().size()) ? columns.names() : null;
        if (known != null && columns.complete()) {
            List<From> owner = List.of(item);
            for (String name : known) {
                if (!except.contains(name)) {
                    column(star, owner, name, span);
                }
            }
            return;
        }
        widen();
        Set<String> left = new HashSet<>(except);
        left.addAll(star.replacements().keySet());
        left.addAll(star.renames().keySet());
        stars.add(new Project.Star(item, left, span));
        for (String name : known == null ? List.<String>of() : known) {
            if (!left.contains(name)) {
                names.add(name);
            }
        }
    }

    private void column(Note.Star star, List<From> owners, String name, Span span) {
        Range replacement = star.replacements().get(name);
        Expr value = replacement != null
                ? replacements.computeIfAbsent(replacement, expressions::one)
                : new Expr.Column(owners, name, span);
        String renamed = star.renames().getOrDefault(name, name);
        items.add(new Project.Item(renamed, value));
        contents.add(plain(value));
        names.add(renamed);
    }

    /** Adds the replaced and renamed columns that no complete input had. */
    private void changedColumns(Note.Star star, Span span) {
        if (star.replacements().isEmpty() && star.renames().isEmpty()) {
            return;
        }
        Set<String> listed = new HashSet<>(names);
        List<String> changed = new ArrayList<>(star.replacements().keySet());
        changed.addAll(star.renames().keySet());
        for (String name : changed) {
            List<String> parts = new ArrayList<>(star.qualifier());
            parts.add(name);
            if (listed.add(star.renames().getOrDefault(name, name))
                    && scope.resolve(parts, span) instanceof Expr.Column column) {
                column(star, column.from(), name, span);
            }
        }
    }

    private static Alias plain(Expr value) {
        return new Alias(value, false, false);
    }

    boolean isComplete() {
        return complete;
    }

    List<Expr> values() {
        List<Expr> values = new ArrayList<>(items.size());
        for (Project.Item item : items) {
            values.add(item.value());
        }
        return values;
    }

    Project project(Plan input, Span span) {
        return new Project(input, items, stars, new Columns(names, complete), span);
    }

    /** Returns what each item holds, or null where some items are not known. */
    @Nullable
    List<Alias> contents() {
        return positioned == Integer.MAX_VALUE ? contents : null;
    }

    /** Returns the value at a position, counted from 1, or null where that cannot be told. */
    @Nullable
    Expr at(int position) {
        return position >= 1 && position <= Math.min(positioned, items.size())
                ? items.get(position - 1).value()
                : null;
    }
}
