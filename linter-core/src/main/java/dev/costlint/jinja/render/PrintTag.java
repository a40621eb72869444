package dev.costlint.jinja.render;

import dev.costlint.jinja.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** {@code {{ x }}}, and {@code {% do x %}}, which drops the value. */
final class PrintTag extends Statement {
    private static final long serialVersionUID = 1;

    final Expr expression;
    final boolean prints;
    private final Expr.@Nullable Invocation returning;

    PrintTag(Header header) {
        super(header);
        expression = header.code().tuple();
        header.tokens().expectEnd();
        prints = !header.name().equals("do");
        returning = expression instanceof Expr.Invocation call
                        && call.callee() instanceof Expr.Name callee
                        && callee.name().equals("return")
                ? call
                : null;
    }

    @Override
    void run(Machine machine) {
        // Nearly every return is a whole statement, and a jump is far cheaper than unwinding the stack.
        if (returning != null && Renderer.RETURN.equals(machine.evaluate(returning.callee()))) {
            machine.returned = machine.returnValue(machine.evaluator.arguments(returning, null));
            machine.jump = Machine.Jump.RETURN;
            return;
        }
        Object value = machine.evaluate(expression);
        if (prints) {
            machine.print(value, place);
        }
    }
}
