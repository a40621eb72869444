package dev.costlint.jinja.render;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Limits;
import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Render;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Place;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of one render, which its statements read and change. */
final class Machine {
    /** Why the rest of a body is being skipped. */
    enum Jump {
        BREAK,
        CONTINUE,
        RETURN
    }

    final Render render;
    final Host host;
    final Ledger ledger;
    final Evaluator evaluator = new Evaluator(this);
    final Guesses guesses = new Guesses();

    Scope scope = new Scope("", null, null);
    Output output = new Output(false);

    @Nullable
    Frame frame;

    @Nullable
    Jump jump;

    Object returned = None.VALUE;

    /** What is running, to which an unknown that it turns into text is put down. */
    Place place = Place.startOf("");

    boolean touchedUnknown;

    private @Nullable Interpreter interpreter;
    private int entries;
    private int callDepth;
    private int runningDepth;
    private int loopRuns;

    Machine(Render render, Host host) {
        this.render = render;
        this.host = host;
        this.ledger = new Ledger(host::checkCancelled, unknown -> {
            touchedUnknown = true;
            guesses.spelled(unknown, place);
        });
    }

    /** Runs work for the host, which may be in the middle of this render or of another on the same thread. */
    <T> T enter(Place at, Supplier<T> work) {
        Place outerPlace = place;
        place = at;
        Interpreter ofThread = interpreter();
        Machine outer = ofThread.dispatchTo(this);
        entries++;
        try {
            return ledger.charging(() -> called(work));
        } catch (Failure failure) {
            throw located(failure, at);
        } finally {
            entries--;
            ofThread.dispatchTo(outer);
            place = outerPlace;
        }
    }

    boolean isRunning() {
        return entries > 0;
    }

    Interpreter interpreter() {
        if (interpreter == null) {
            interpreter = Interpreter.ofThread();
        }
        return interpreter;
    }

    void execute(Statement statement) {
        try {
            descend();
            statement.run(this);
        } catch (Failure failure) {
            throw located(failure, statement.place);
        } finally {
            runningDepth--;
        }
    }

    Object evaluate(Expr expression) {
        try {
            descend();
            Object value = expression.accept(evaluator);
            touchedUnknown |= value instanceof Unknown;
            return value;
        } catch (Failure failure) {
            throw located(failure, expression.place());
        } finally {
            runningDepth--;
        }
    }

    private void descend() {
        if (++runningDepth > Limits.RUNNING_DEPTH) {
            throw Failure.limit("the depth of tags and operations", Limits.RUNNING_DEPTH, "levels");
        }
        ledger.charge(1);
    }

    Object evaluate(Expr expression, Scope inner) {
        Scope outer = scope;
        scope = inner;
        try {
            return evaluate(expression);
        } finally {
            scope = outer;
        }
    }

    void run(Body body, Scope innerScope, @Nullable Frame innerFrame) {
        Scope outerScope = scope;
        Frame outerFrame = frame;
        scope = innerScope;
        frame = innerFrame;
        try {
            body.run(this);
        } finally {
            scope = outerScope;
            frame = outerFrame;
        }
    }

    Text capture(Body body, Scope innerScope, @Nullable Frame innerFrame) {
        return capture(() -> run(body, innerScope, innerFrame));
    }

    Text capture(Runnable writing) {
        return writeTo(new Output(true), writing);
    }

    Text writeTo(Output inner, Runnable writing) {
        Output outer = output;
        output = inner;
        try {
            writing.run();
            return inner.text();
        } finally {
            output = outer;
        }
    }

    /** Runs work as one level of calls. */
    <T> T called(Supplier<T> work) {
        try {
            if (++callDepth > Limits.CALL_DEPTH) {
                throw Failure.limit("the depth of macro calls", Limits.CALL_DEPTH, "calls");
            }
            return work.get();
        } finally {
            callDepth--;
        }
    }

    Object invoke(Object callee, Call call) {
        if (callee instanceof Callable callable) {
            place = call.place();
            return callable.call(call);
        } else if (callee instanceof Unknown || (callee instanceof Undefined && render.isLenient())) {
            return callee;
        }
        throw callee instanceof Undefined undefined
                ? undefined.failure()
                : Failure.error("'" + Values.typeName(callee) + "' object is not callable");
    }

    /** Returns what a call of {@code return} hands back, with the frame that it has here if it is a string. */
    Object returnValue(Call call) {
        Frame at = frame;
        while (at instanceof Frame.Iteration) {
            at = at.parent();
        }
        if (at == null) {
            throw Failure.error("'return' is called outside a macro");
        }
        Object value = call.accept("data").require(0, "data");
        return Values.isString(value) ? Text.of(value, call.place(), frame) : value;
    }

    /** Returns the text of a body that is called but is no macro, unless it ended the macro around the call. */
    Text passingReturn(Text text) {
        if (jump == Jump.RETURN) {
            jump = null;
            throw new Returned(returned);
        }
        return text;
    }

    void print(Object value, Place at) {
        if (output.isKept()) {
            place = at;
            output.write(Text.of(value, at, frame));
        }
    }

    /** Returns the truth of a value on which a branch depends. */
    boolean decide(Object value, Place at) {
        if (value instanceof Unknown unknown) {
            guesses.add(new Guess(at, unknown.withTruth(true), Guess.Use.BRANCH));
        }
        return Values.truth(value);
    }

    int nextLoopRun() {
        return loopRuns++;
    }

    private TemplateException located(Failure failure, Place at) {
        return new TemplateException(failure.kind(), failure.getMessage(), at, frame, touchedUnknown);
    }
}
