package dev.costlint.jinja.render;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.filter.Filters;
import dev.costlint.jinja.syntax.Expr;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Render;
import dev.costlint.jinja.value.Text;
import dev.costlint.source.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One render, on one thread, with one budget of steps. It is cheap to make. Its methods throw {@code
 * TemplateException}, and a callable may use them again while one is running.
 */
public final class Renderer implements Render {
    /** {@code return(x)}, which ends the running macro with a value. It is also a built-in global. */
    public static final Callable RETURN = call -> {
        throw new Returned(((Renderer) call.render()).machine.returnValue(call));
    };

    public enum Mode {
        STRICT,
        /** Undefined values absorb calls, attributes and items. With {@link Renderer#run}, no output or source map is made. */
        LENIENT
    }

    final Machine machine;
    private final Mode mode;

    public Renderer(Host host, Mode mode) {
        this.machine = new Machine(this, host);
        this.mode = mode;
    }

    /** Returns the output. */
    public Rendered render(Template template) {
        Rendered rendered = write(template, true).rendered();
        if (!machine.isRunning()) {
            machine.guesses.findIn(rendered);
        }
        return rendered;
    }

    /** Runs a template for what it calls, and discards the output. */
    public void run(Template template) {
        write(template, false);
    }

    /** Returns the value itself where the template prints one expression and nothing else, or else the output. */
    public Object evaluate(Template template) {
        Expr only = template.only;
        return only == null
                ? write(template, true)
                : machine.enter(template.place, () -> machine.evaluate(only, scopeOf(template)));
    }

    private Text write(Template template, boolean kept) {
        Literal plain = template.plain;
        if (plain != null) {
            return plain.in(machine.frame);
        }
        return machine.enter(
                template.place,
                () -> machine.passingReturn(machine.writeTo(
                        new Output(kept), () -> machine.run(template.body, scopeOf(template), machine.frame))));
    }

    private static Scope scopeOf(Template template) {
        return new Scope(template.place.path(), null, null);
    }

    /**
     * Returns each distinct guess so far: the unknowns that decided a branch or a loop, and those, unless symbolic,
     * whose placeholder is in what {@link #render} returned.
     */
    public List<Guess> guesses() {
        return machine.guesses.all();
    }

    /** Returns whether any expression has had an unknown as its value. */
    public boolean touchedUnknown() {
        return machine.touchedUnknown;
    }

    @Override
    public String path() {
        return machine.scope.path;
    }

    @Override
    public @Nullable Macro macro() {
        return machine.scope.macro;
    }

    @Override
    public @Nullable Frame frame() {
        return machine.frame;
    }

    @Override
    public boolean isLenient() {
        return mode == Mode.LENIENT;
    }

    @Override
    public Object call(Object callee, Place place, List<Object> positional, Map<String, Object> keywords) {
        return machine.enter(place, () -> machine.invoke(callee, new Call(this, place, positional, keywords)));
    }

    @Override
    public Object renderString(String template, Place place) {
        Ledger.spendCharacters(template.length());
        return write(Template.parse(template, place), true);
    }

    @Override
    public @Nullable Callable filter(String name) {
        Callable builtIn = Filters.find(name);
        return builtIn == null ? machine.host.filter(name) : builtIn;
    }

    @Override
    public void guessed(Guess guess) {
        machine.touchedUnknown = true;
        machine.guesses.add(guess);
    }
}
