package dev.costlint.sql.lower;

import com.google.common.primitives.Ints;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Expr.Column;
import dev.costlint.plan.Plan.From;
import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The FROM items of one SELECT, and the resolution of names against them and those further out. */
final class Scope {
    final Context context;

    private final Lowering lowering;
    private final List<From> items = new ArrayList<>(2);
    private final Map<String, From> byQualifier = new HashMap<>();

    /** The left side of each USING column, the outermost join's last. */
    private final Map<String, List<From>> merged = new LinkedHashMap<>();

    private final IdentityHashMap<From, Set<String>> mergedAway = new IdentityHashMap<>(2);
    private final Set<String> used = new HashSet<>();

    Scope(Lowering lowering, Context context) {
        this.lowering = lowering;
        this.context = context;
    }

    /** Returns the context of a subquery that can see its items. */
    Context inner() {
        return new Context(context.ctes(), this, new ArrayList<>());
    }

    /** Adds an item. A table with no alias may also be qualified by more of its name, and passes that as its path. */
    void add(From item, List<String> path) {
        items.add(item);
        byQualifier.put(item.name(), item);
        for (int start = 0; start < path.size() - 1; start++) {
            byQualifier.put(String.join(".", path.subList(start, path.size())), item);
        }
    }

    /** Forgets the items from an index on, as after a semi-join. */
    void dropFrom(int index) {
        List<From> dropped = items.subList(index, items.size());
        for (From item : dropped) {
            byQualifier.remove(item.name(), item);
        }
        dropped.clear();
    }

    List<From> items() {
        return items;
    }

    @Nullable
    From item(List<String> qualifier) {
        return byQualifier.get(qualifier.size() == 1 ? qualifier.get(0) : String.join(".", qualifier));
    }

    /** Returns whether an item here or further out has a name. */
    boolean seesItem(String name) {
        Scope outer = context.outer();
        return byQualifier.containsKey(name) || (outer != null && outer.seesItem(name));
    }

    /** Returns the two sides of a USING column, whose right items start at an index, and lists it once from now on. */
    List<Expr> merge(String name, int leftStart, int rightStart, Span span) {
        List<From> left = owners(name, items.subList(leftStart, rightStart));
        List<From> right = owners(name, items.subList(rightStart, items.size()));
        merged.put(name, left);
        for (From item : right) {
            mergedAway.computeIfAbsent(item, unused -> new HashSet<>()).add(name);
        }
        return List.of(new Column(left, name, span), new Column(right, name, span));
    }

    Map<String, List<From>> merged() {
        return merged;
    }

    /** Returns the columns of an item that USING has made one with another's. */
    Set<String> mergedAway(From item) {
        return mergedAway.getOrDefault(item, Set.of());
    }

    private List<From> owners(String name, List<From> among) {
        List<From> earlier = merged.get(name);
        if (earlier != null && !earlier.isEmpty() && among.contains(earlier.get(0))) {
            return earlier;
        }
        List<From> known = known(name, among);
        return known.isEmpty() ? open(among) : known;
    }

    private List<From> known(String name, List<From> among) {
        List<From> known = new ArrayList<>(1);
        for (From item : among) {
            if (lowering.has(item.columns(), name)) {
                known.add(item);
            }
        }
        return known;
    }

    private static List<From> open(List<From> among) {
        List<From> open = new ArrayList<>(1);
        for (From item : among) {
            if (!item.columns().complete()) {
                open.add(item);
            }
        }
        return open;
    }

    /** Returns whether an input surely has a column: it is known to, or the SELECT has already read it. */
    boolean hasInput(String name) {
        return used.contains(name)
                || merged.containsKey(name)
                || !known(name, items).isEmpty();
    }

    /** Returns a column, with a field for each part of the name that is left over. */
    Expr resolve(List<String> parts, Span span) {
        for (Scope scope = this; scope != null && parts.size() > 1; scope = scope.context.outer()) {
            for (int length = Math.min(parts.size() - 1, 4); length > 0; length--) {
                From item = scope.item(parts.subList(0, length));
                if (item != null && !scope.isStruct(item, parts)) {
                    return fields(column(scope, List.of(item), parts.get(length), span), parts, length + 1);
                }
            }
            if (!scope.known(parts.get(0), scope.items).isEmpty()) {
                break;
            }
        }
        return fields(bare(parts.get(0), span), parts, 1);
    }

    /** In {@code a.b}, an item {@code a} that surely has no {@code b} gives way to a column {@code a}. */
    private boolean isStruct(From item, List<String> parts) {
        return item.columns().complete()
                && !lowering.has(item.columns(), parts.get(1))
                && !known(parts.get(0), items).isEmpty();
    }

    private Expr bare(String name, Span span) {
        for (Scope scope = this; scope != null; scope = scope.context.outer()) {
            List<From> owners = scope.merged.get(name);
            owners = owners != null ? owners : scope.owners(name, scope.items);
            if (!owners.isEmpty()) {
                return column(scope, owners, name, span);
            }
            Expr other = scope.positionOrRow(this, name, span);
            if (other != null) {
                return other;
            }
        }
        return new Column(List.of(), name, span);
    }

    /** Resolves {@code $2}, or Spark's {@code col2}, by position, and an item's own name as its whole row. */
    private @Nullable Expr positionOrRow(Scope reader, String name, Span span) {
        From named = byQualifier.get(name);
        if (named != null) {
            List<Expr> columns = new ArrayList<>();
            for (String column : named.columns().names()) {
                columns.add(reader.column(this, List.of(named), column, span));
            }
            return new Expr.Call("row", columns, span);
        }
        int digits = name.startsWith("$") ? 1 : name.startsWith("col") ? 3 : 0;
        Integer position = digits == 0 || items.size() != 1 ? null : Ints.tryParse(name.substring(digits));
        if (position == null
                || position < 1
                || position > items.get(0).columns().names().size()) {
            return null;
        }
        From only = items.get(0);
        return reader.column(this, List.of(only), only.columns().names().get(position - 1), span);
    }

    private Column column(Scope owner, List<From> from, String name, Span span) {
        Column column = new Column(from, name, span);
        owner.used.add(name);
        for (Scope scope = this; scope != null && scope != owner; scope = scope.context.outer()) {
            scope.context.captured().add(column);
        }
        return column;
    }

    static Expr fields(Expr base, List<String> parts, int from) {
        Expr value = base;
        for (int index = from; index < parts.size(); index++) {
            Expr key = new Expr.Literal(Expr.Literal.Type.STRING, parts.get(index), base.span());
            value = new Expr.Call("field", List.of(value, key), base.span());
        }
        return value;
    }
}
