package dev.costlint.jinja.render;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Rendered;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Guess;
import dev.costlint.jinja.value.Render;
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
        throw new UnsupportedOperationException();
    };

    public enum Mode {
        STRICT,
        /** Undefined values absorb calls, attributes and items, and no source map is kept. */
        LENIENT
    }

    public Renderer(Host host, Mode mode) {}

    /** Returns the output. In the lenient mode its pieces say nothing useful. */
    public Rendered render(Template template) {
        throw new UnsupportedOperationException();
    }

    /** Runs a template for what it calls, and discards the output. */
    public void run(Template template) {
        throw new UnsupportedOperationException();
    }

    /** Returns the value itself where the template prints one expression and nothing else, or else the output. */
    public Object evaluate(Template template) {
        throw new UnsupportedOperationException();
    }

    /**
     * Returns each distinct guess so far: the unknowns that decided a branch or a loop, and those, unless symbolic,
     * whose placeholder is in what {@link #render} returned.
     */
    public List<Guess> guesses() {
        throw new UnsupportedOperationException();
    }

    /** Returns whether any expression has had an unknown as its value. */
    public boolean touchedUnknown() {
        throw new UnsupportedOperationException();
    }

    @Override public String path() { throw new UnsupportedOperationException(); }
    @Override public @Nullable Macro macro() { throw new UnsupportedOperationException(); }
    @Override public @Nullable Frame frame() { throw new UnsupportedOperationException(); }
    @Override public boolean isLenient() { throw new UnsupportedOperationException(); }
    @Override public Object call(Object callee, Place place, List<Object> positional, Map<String, Object> keywords) { throw new UnsupportedOperationException(); }
    @Override public Object renderString(String template, Place place) { throw new UnsupportedOperationException(); }
    @Override public @Nullable Callable filter(String name) { throw new UnsupportedOperationException(); }
    @Override public void guessed(Guess guess) { throw new UnsupportedOperationException(); }
}
