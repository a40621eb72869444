package dev.costlint.sql.lower;

import com.google.common.primitives.Ints;
import dev.costlint.plan.Columns;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Plan;
import dev.costlint.plan.Plan.From;
import dev.costlint.plan.Plan.Project;
import dev.costlint.plan.Span;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lower.Aliases.Alias;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Suffix;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;

/** The columns of one SELECT, and the keys elsewhere in it that point at them. */
final class SelectList {
    private final Lowering lowering;
    private final ExpressionLowering expressions;
    private final Scope scope;
    private final List<Project.Item> items = new ArrayList<>();
    private final List<Alias> contents = new ArrayList<>();
    private final List<Project.Star> stars = new ArrayList<>(0);
    private final List<String> names = new ArrayList<>();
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
            Expression expression = item.getExpression();
            if (item.getAlias() != null) {
                aliased(expression, ((Note.Aliases) Trees.tail(item).note()).names());
            } else {
                for (Expression each : Trees.expanded(List.of(expression))) {
                    unaliased(each);
                }
            }
        }
    }

    private void aliased(Expression expression, List<String> aliases) {
        if (Trees.plain(expression) instanceof Note.Star star) {
            star(star, Trees.span(expression));
            return;
        }
        Alias content = expressions.calls.item(expression);
        for (String alias : aliases) {
            add(alias, content, true);
            // A downstream name may be any column whose name is unknown.
            complete &= Placeholder.in(alias) == null;
        }
        if (content.value() instanceof Expr.Unknown unknown && lowering.mayBeNames(unknown) && !lowering.tokens.is(after(expression), "as")) {
            widen();
        }
    }

    private int after(Expression expression) {
        return lowering.tokens.range(Trees.span(expression)).to();
    }

    private void unaliased(Expression expression) {
        if (Trees.plain(expression) instanceof Note.Star star) {
            star(star, Trees.first(expression).span());
            return;
        }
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
        return value instanceof Expr.Opaque
                || (value instanceof Expr.Unknown unknown && lowering.mayBeNames(unknown));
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
                add("_col".concat(Integer.toString(items.size())), plain(expressions.name(star.qualifier(), span)), false);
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
        List<String> known = !star.patterned() && lowering.mayExpand(columns.names().size()) ? columns.names() : null;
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
        Expr value = replacement != null ? expressions.one(replacement) : new Expr.Column(owners, name, span);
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

    /** Returns the keys of GROUP BY ALL, or null where they cannot be told. Constants are no keys. */
    @Nullable
    List<Expr> ungrouped() {
        if (positioned != Integer.MAX_VALUE) {
            return null;
        }
        List<Expr> keys = new ArrayList<>();
        for (Alias content : contents) {
            if (!content.aggregates() && !content.windows() && varies(content.value())) {
                keys.add(content.value());
            }
        }
        return keys;
    }

    private static boolean varies(Expr value) {
        if (value instanceof Expr.Column || value instanceof Expr.Opaque) {
            return true;
        } else if (value instanceof Expr.Unknown unknown) {
            return !unknown.placeholder().isSymbolic();
        }
        for (Expr child : value.children()) {
            if (varies(child)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a key of GROUP BY, or null for a position that cannot be told. */
    @Nullable
    Expr groupKey(Expression key) {
        Integer position = position(key);
        if (position != null) {
            return at(position);
        }
        String name = bareName(key);
        Alias alias = name == null ? null : expressions.aliases.find(name, Place.GROUP_BY, false, false);
        return alias != null ? alias.value() : expressions.lower(key);
    }

    List<Expr.Order> sortKeys(List<OrderByElement> written) {
        List<Expr.Order> keys = new ArrayList<>();
        for (OrderByElement element : written) {
            Expression key = element.getExpression();
            if (written.size() == 1 && "all".equals(bareName(key)) && !scope.hasInput("all")) {
                for (Expr value : complete ? values() : List.of(new Expr.Opaque(values(), Trees.span(key)))) {
                    keys.add(new Expr.Order(value, !element.isAsc()));
                }
            } else {
                keys.add(new Expr.Order(sortKey(key), !element.isAsc()));
            }
        }
        return keys;
    }

    /** In every dialect, a sort key that is just a name means the output column before any input's. */
    Expr sortKey(Expression key) {
        expressions.enter(Place.ORDER_BY);
        Integer position = position(key);
        if (position != null) {
            Expr value = at(position);
            return value != null ? value : new Expr.Opaque(List.of(), Trees.first(key).span());
        }
        String name = bareName(key);
        Alias alias = name == null ? null : expressions.aliases.named(name);
        return alias != null ? alias.value() : expressions.lower(key);
    }

    static Span sortSpan(List<OrderByElement> keys) {
        FedToken by = Trees.first(keys.get(0).getExpression()).previous();
        return by.previous().span();
    }

    private @Nullable Expr at(int position) {
        return position >= 1 && position <= Math.min(positioned, items.size())
                ? items.get(position - 1).value()
                : null;
    }

    private static @Nullable Integer position(Expression key) {
        return Trees.plain(key) instanceof Note.Constant constant
                        && constant.value() instanceof Expr.Literal literal
                        && literal.type() == Expr.Literal.Type.NUMBER
                ? Ints.tryParse(literal.value())
                : null;
    }

    private static @Nullable String bareName(Expression key) {
        return Trees.plain(key) instanceof Note.Name name && name.parts().size() == 1
                ? name.parts().get(0)
                : null;
    }
}
