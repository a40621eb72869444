package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.value.Callable;

/** {@code call}, which passes its body to a macro as {@code caller}. */
final class CallTag extends Routine {
    private static final long serialVersionUID = 1;

    private final Expr.Invocation invocation;

    CallTag(Header header) {
        super(header);
        if (header.tokens().is("(")) {
            signature.parse(header);
        }
        if (!(header.code().expression() instanceof Expr.Invocation call)) {
            throw header.error("the tag 'call' needs a call, with brackets");
        }
        invocation = call;
        header.tokens().expectBlockStart();
    }

    @Override
    void run(Machine machine) {
        Scope outer = machine.scope;
        Callable caller = call -> machine.called(() -> {
            Scope scope = outer.inner();
            signature.bind("caller", call, scope, machine);
            return machine.passingReturn(machine.capture(body(), scope, machine.frame));
        });
        Object callee = machine.evaluate(invocation.callee());
        machine.print(machine.invoke(callee, machine.evaluator.arguments(invocation, caller)), place);
    }
}
