package dev.costlint.memo;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Runs work on all cores. Each call has threads of its own: a shared pool could fill with steps that wait for each
 * other, and the common pool's stacks are too small for nested SQL.
 */
final class Workers {
    private static final long STACK_BYTES = 256L << 20;

    private Workers() {}

    static <T> void forEach(List<T> items, Consumer<T> work) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Runnable loop = () -> {
            for (int at = next.getAndIncrement();
                    at < items.size() && failure.get() == null;
                    at = next.getAndIncrement()) {
                work.accept(items.get(at));
            }
        };
        List<Thread> threads = new ArrayList<>();
        for (int i = Math.min(items.size(), Runtime.getRuntime().availableProcessors()); i > 0; i--) {
            Thread thread = new Thread(null, loop, "costlint-worker", STACK_BYTES);
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((unused, thrown) -> failure.compareAndSet(null, thrown));
            thread.start();
            threads.add(thread);
        }
        threads.forEach(Uninterruptibles::joinUninterruptibly);
        Throwable thrown = failure.get();
        if (thrown != null) {
            Throwables.throwIfUnchecked(thrown);
            throw new IllegalStateException(thrown);
        }
    }
}
