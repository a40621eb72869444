package dev.costlint.jinja.value;

import dev.costlint.jinja.TemplateException;
import java.util.Locale;
import java.util.Objects;

/**
 * A fault in an operation on values. Callables and host objects throw it, and the render turns it into a {@code
 * TemplateException} at the expression that was running. Any other exception passes through a render as it is.
 */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final TemplateException.Kind kind;

    private Failure(TemplateException.Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    /** For what Python would raise too. */
    public static Failure error(String message) {
        return new Failure(TemplateException.Kind.ERROR, message);
    }

    public static Failure unsupported(String message) {
        return new Failure(TemplateException.Kind.UNSUPPORTED, message);
    }

    /** Gives a message such as "a list is over the limit of 1,000 items". */
    public static Failure limit(String subject, int limit, String unit) {
        return new Failure(
                TemplateException.Kind.LIMIT,
                String.format(Locale.ROOT, "%s is over the limit of %,d %s", subject, limit, unit));
    }

    public TemplateException.Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
