package dev.costlint.project;

/** The project cannot be read at all. The message is one line that says what to do. */
public final class SetupException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public SetupException(String message) {
        super(message);
    }
}
