package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;

/** {@code set}, with an expression or as a block. */
final class SetTag extends Statement {
    private static final long serialVersionUID = 1;

    private final Expr target;
    private final Expr value;

    private SetTag(Header header, Expr target) {
        super(header);
        this.target = target;
        value = header.code().tuple();
        header.tokens().expectEnd();
    }

    static Statement parse(Header header) {
        Expr target = header.code().target(true);
        return header.tokens().skip("=") ? new SetTag(header, target) : new FilterTag(header, target);
    }

    @Override
    void run(Machine machine) {
        machine.scope.assign(target, machine.evaluate(value));
    }
}
