package dev.costlint.jinja.value;

import dev.costlint.jinja.Limits;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The account of one render: the steps that it has spent and the unknowns that it has turned into text. Operations on
 * values reach it through the thread, so that they need no render and work outside one too.
 */
public final class Ledger {
    private static final ThreadLocal<@Nullable Ledger> OPEN = new ThreadLocal<>();
    private static final int STEPS_PER_POLL = 4096;

    private final Runnable poll;
    private final Consumer<Unknown> onPrinted;
    private long spent;
    private long nextPoll;
    private int nesting;

    public Ledger(Runnable poll, Consumer<Unknown> onPrinted) {
        this.poll = poll;
        this.onPrinted = onPrinted;
    }

    /** Runs work with this thread's operations charged here. */
    public <T> T charging(Supplier<T> work) {
        Ledger outer = OPEN.get();
        OPEN.set(this);
        try {
            return work.get();
        } finally {
            OPEN.set(outer);
        }
    }

    public void charge(long steps) {
        spent += steps;
        if (spent > nextPoll) {
            if (spent > Limits.STEPS) {
                throw Failure.limit("rendering", Limits.STEPS, "steps");
            }
            nextPoll = Math.min(spent + STEPS_PER_POLL, Limits.STEPS);
            poll.run();
        }
    }

    /** Charges the render that is running on this thread, if any. */
    public static void spend(long steps) {
        Ledger open = steps == 0 ? null : OPEN.get();
        if (open != null) {
            open.charge(steps);
        }
    }

    /** Pays for reading or making a string, and fails if it is too long. */
    public static void spendCharacters(long length) {
        checkCharacters(length);
        spend(length / Limits.CHARACTERS_PER_STEP);
    }

    /** Pays for making a collection, and fails if it is too large. */
    public static void spendItems(long size) {
        checkItems(size);
        spend(size);
    }

    public static void checkCharacters(long length) {
        if (length > Limits.CHARACTERS) {
            throw Failure.limit("the text", Limits.CHARACTERS, "characters");
        }
    }

    public static void checkItems(long size) {
        if (size > Limits.ITEMS) {
            throw Failure.limit("a collection", Limits.ITEMS, "items");
        }
    }

    public static void checkNesting(int depth) {
        if (depth > Limits.NESTING) {
            throw Failure.limit("the nesting of collections", Limits.NESTING, "levels");
        }
    }

    /** Runs a host object's code, which may print or compare its contents and so come back to itself. */
    static <T> T nested(Supplier<T> work) {
        Ledger open = OPEN.get();
        if (open == null) {
            return work.get();
        }
        try {
            checkNesting(++open.nesting);
            return work.get();
        } finally {
            open.nesting--;
        }
    }

    static void printed(Unknown unknown) {
        Ledger open = OPEN.get();
        if (open != null) {
            open.onPrinted.accept(unknown);
        }
    }
}
