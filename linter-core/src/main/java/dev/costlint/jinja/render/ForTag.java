package dev.costlint.jinja.render;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code for}, with its filter, its {@code else} section and recursion. */
final class ForTag extends Compound {
    private static final long serialVersionUID = 1;

    private final Expr target;
    private final Expr iterable;
    private final @Nullable Expr filter;
    private final boolean recursive;
    private boolean hasElse;

    ForTag(Header header) {
        super(header);
        target = header.code().target(false);
        header.tokens().expect("in");
        iterable = header.code().tupleBeforeIf();
        filter = header.tokens().skip("if") ? header.code().expression() : null;
        recursive = header.tokens().skip("recursive");
        header.tokens().expectBlockStart();
    }

    @Override
    boolean divide(Header divider) {
        if (hasElse || !divider.name().equals("else")) {
            return false;
        }
        divider.tokens().expectBlockStart();
        hasElse = true;
        return true;
    }

    boolean hasElse() {
        return hasElse;
    }

    @Override
    void run(Machine machine) {
        loop(machine, machine.scope, machine.evaluate(iterable), 0);
    }

    private void loop(Machine machine, Scope outer, Object values, int depth) {
        String unknownValues = null;
        if (values instanceof Unknown unknown) {
            machine.guesses.add(new Guess(place, unknown, Guess.Use.LOOP));
            unknownValues = Objects.requireNonNullElse(unknown.oncePer(), "item of " + unknown.what());
        }
        Loop loop = new Loop(
                Values.items(values),
                filter == null || unknownValues != null ? null : item -> passes(machine, outer, item, filter),
                recursive ? call -> recurse(machine, outer, call, depth + 1) : null,
                depth);
        Frame parent = machine.frame;
        int run = machine.nextLoopRun();
        // Unlike Python's, the else section runs when no iteration reached the end of the body.
        boolean completed = false;
        while (machine.jump == null && loop.advance()) {
            machine.ledger.charge(1);
            Scope scope = outer.inner();
            scope.assign(target, loop.item());
            scope.set("loop", loop);
            machine.run(body(), scope, new Frame.Iteration(parent, place, run, loop.index(), unknownValues));
            completed |= machine.jump == null;
            if (machine.jump == Machine.Jump.CONTINUE) {
                machine.jump = null;
            }
        }
        if (machine.jump == Machine.Jump.BREAK) {
            machine.jump = null;
        }
        if (hasElse && !completed) {
            machine.run(sections().get(1), outer.inner(), parent);
        }
    }

    private boolean passes(Machine machine, Scope outer, Object item, Expr test) {
        Scope scope = outer.inner();
        scope.assign(target, item);
        return machine.decide(machine.evaluate(test, scope), test.place());
    }

    private Object recurse(Machine machine, Scope outer, Call call, int depth) {
        Object values = call.require(0, "iterable");
        return machine.called(() -> machine.passingReturn(machine.capture(() -> loop(machine, outer, values, depth))));
    }
}
