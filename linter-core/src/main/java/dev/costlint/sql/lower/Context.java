package dev.costlint.sql.lower;

import dev.costlint.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a query can see around it.
 *
 * @param outer the scope of the SELECT that it is a subquery of
 * @param captured gathers the columns in it that belong to that SELECT or to one further out
 */
record Context(CteScope ctes, @Nullable Scope outer, List<Expr.Column> captured) {
    static Context root() {
        return new Context(new CteScope(null), null, new ArrayList<>());
    }

    Context with(CteScope inner) {
        return new Context(inner, outer, captured);
    }
}
