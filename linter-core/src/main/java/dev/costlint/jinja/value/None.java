package dev.costlint.jinja.value;

/** Python's {@code None}. */
public enum None {
    VALUE
}
