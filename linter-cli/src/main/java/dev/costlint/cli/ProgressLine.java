package dev.costlint.cli;

import dev.costlint.lint.Linter;

/** Shows how far a long run is, on one line that is wiped at the end. */
final class ProgressLine implements Linter.Progress, AutoCloseable {
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final String WIPE = "\r\u001b[K";

    private final Terminal terminal;
    private long shownAt = System.nanoTime();
    private boolean shown;

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void advanced(int done, int all) {
        if (terminal.interactive() && System.nanoTime() - shownAt > INTERVAL_NANOS) {
            shownAt = System.nanoTime();
            shown = true;
            terminal.err()
                    .append(WIPE + "analysing model " + done + " of " + all)
                    .flush();
        }
    }

    @Override
    public synchronized void close() {
        if (shown) {
            terminal.err().append(WIPE).flush();
        }
    }
}
