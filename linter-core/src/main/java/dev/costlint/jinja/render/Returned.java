package dev.costlint.jinja.render;

/** Carries a macro's result up the stack. It is an {@code Error} so that Jinjava's nodes let it pass. */
final class Returned extends Error {
    private static final long serialVersionUID = 1;

    final transient Object value;

    Returned(Object value) {
        super(null, null, false, false);
        this.value = value;
    }
}
