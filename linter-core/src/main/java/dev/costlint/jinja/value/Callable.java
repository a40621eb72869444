package dev.costlint.jinja.value;

/** A value that a template can call: a macro, or a function of the host. It throws {@link Failure}. */
@FunctionalInterface
public interface Callable {
    /** Returns a value, and {@link None#VALUE} for none. */
    Object call(Call call);
}
