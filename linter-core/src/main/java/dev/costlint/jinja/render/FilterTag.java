package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.syntax.ExpressionParser;
import org.jspecify.annotations.Nullable;

/** A block whose text goes through filters: {@code filter} prints the result, and a {@code set} block assigns it. */
final class FilterTag extends Compound {
    private static final long serialVersionUID = 1;

    private final @Nullable Expr target;
    private final @Nullable Expr filters;

    FilterTag(Header header) {
        this(header, null);
    }

    FilterTag(Header header, @Nullable Expr target) {
        super(header);
        this.target = target;
        filters = target == null || header.tokens().skip("|") ? header.code().blockFilters() : null;
        header.tokens().expectBlockStart();
    }

    @Override
    void run(Machine machine) {
        Scope scope = machine.scope.inner();
        Object value = machine.capture(body(), scope, machine.frame);
        if (machine.jump != null) {
            return;
        }
        if (filters != null) {
            scope.set(ExpressionParser.BLOCK_TEXT, value);
            value = machine.evaluate(filters, scope);
        }
        if (target == null) {
            machine.print(value, place);
        } else {
            machine.scope.assign(target, value);
        }
    }
}
