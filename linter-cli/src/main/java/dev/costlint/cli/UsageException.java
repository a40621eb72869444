package dev.costlint.cli;

/** A command cannot run as it was given. The message is one line that says what to do. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
