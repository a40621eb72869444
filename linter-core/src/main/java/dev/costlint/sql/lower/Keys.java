package dev.costlint.sql.lower;

import com.google.common.primitives.Ints;
import dev.costlint.plan.Expr;
import dev.costlint.plan.Span;
import dev.costlint.sql.lower.Aliases.Alias;
import dev.costlint.sql.parse.FedToken;
import dev.costlint.sql.parse.Note;
import dev.costlint.sql.parse.Trees;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.OrderByElement;
import org.jspecify.annotations.Nullable;

/** Lowers the keys of GROUP BY and ORDER BY, which may point at select items by name or position. */
final class Keys {
    private final ExpressionLowering expressions;
    private final SelectList columns;

    Keys(ExpressionLowering expressions, SelectList columns) {
        this.expressions = expressions;
        this.columns = columns;
    }

    /** Returns the keys of GROUP BY ALL, or null where they cannot be told. Constants are no keys. */
    @Nullable
    List<Expr> ungrouped() {
        List<Alias> contents = columns.contents();
        if (contents == null) {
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
            return columns.at(position);
        }
        String name = bareName(key);
        Alias alias = name == null ? null : expressions.aliases.find(name, Place.GROUP_BY, false, false);
        return alias != null ? alias.value() : expressions.lower(key);
    }

    List<Expr.Order> sortKeys(List<OrderByElement> written) {
        List<Expr.Order> keys = new ArrayList<>();
        for (OrderByElement element : written) {
            Expression key = element.getExpression();
            if (written.size() == 1 && "all".equals(bareName(key)) && !expressions.scope.hasInput("all")) {
                for (Expr value : everyColumn(Trees.span(key))) {
                    keys.add(new Expr.Order(value, !element.isAsc()));
                }
            } else {
                keys.add(new Expr.Order(sortKey(key), !element.isAsc()));
            }
        }
        return keys;
    }

    private List<Expr> everyColumn(Span span) {
        return columns.isComplete() ? columns.values() : List.of(new Expr.Opaque(columns.values(), span));
    }

    /** In every dialect, a sort key that is just a name means the output column before any input's. */
    Expr sortKey(Expression key) {
        expressions.enter(Place.ORDER_BY);
        Integer position = position(key);
        if (position != null) {
            Expr value = columns.at(position);
            return value != null
                    ? value
                    : new Expr.Opaque(List.of(), Trees.first(key).span());
        }
        String name = bareName(key);
        Alias alias = name == null ? null : expressions.aliases.named(name);
        return alias != null ? alias.value() : expressions.lower(key);
    }

    static Span sortSpan(List<OrderByElement> keys) {
        FedToken by = Trees.first(keys.get(0).getExpression()).previous();
        return by.previous().span();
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
