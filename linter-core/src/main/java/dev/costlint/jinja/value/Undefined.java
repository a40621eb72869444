package dev.costlint.jinja.value;

/**
 * A name, attribute or item that is not there. It prints as nothing, is false and is empty; other uses fail.
 *
 * @param cause the message for such a failure, as in "'x' is undefined"
 */
public record Undefined(String cause) {
    public static Undefined named(String name) {
        return new Undefined("'" + name + "' is undefined");
    }

    public Failure failure() {
        return Failure.error(cause);
    }
}
