package dev.costlint.lsp;

import dev.costlint.lint.editor.Outcome;
import dev.costlint.lint.editor.Session;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the engine on one thread. After each change it checks the open models, answers waiting requests, and then
 * checks the graph. A change cancels whatever is running and a request interrupts the graph's check; neither loses
 * finished steps, so no edit needs to be delayed.
 */
final class Scheduler {
    private enum Stage {
        MODELS,
        GRAPH,
        /** The results wait for a pause in the typing. */
        HELD,
        IDLE
    }

    private record Request<T>(Supplier<T> work, CompletableFuture<T> answer) {}

    private final Projects projects;
    private final Board board;
    private final Client client;
    private final long pauseNanos;
    private final Map<String, Buffer> buffers = new HashMap<>();
    private final Deque<Request<?>> requests = new ArrayDeque<>();
    private final List<CompletableFuture<Object>> awaitingIdle = new ArrayList<>();
    private @Nullable Change pending;
    private Stage stage = Stage.IDLE;
    private long revision;
    private long typingEnds = System.nanoTime();
    private boolean stopped;

    /** Half-typed text is judged once no key has been pressed for the pause. */
    Scheduler(Projects projects, Board board, Client client, Duration pause) {
        this.projects = projects;
        this.board = board;
        this.client = client;
        this.pauseNanos = pause.toNanos();
    }

    void start() {
        Thread thread = new Thread(this::work, "costlint-scheduler");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void stop() {
        stopped = true;
        interrupt(Change.NONE);
    }

    synchronized @Nullable Buffer buffer(String path) {
        return buffers.get(path);
    }

    synchronized void opened(Buffer buffer) {
        buffers.put(buffer.file().path(), buffer);
        changed(Change.opened(buffer.file().path(), !client.watchesFiles()));
    }

    synchronized void edited(Buffer buffer) {
        if (buffers.replace(buffer.file().path(), buffer) != null) {
            changed(Change.typed(buffer.file().path()));
            typingEnds = System.nanoTime() + pauseNanos;
        }
    }

    synchronized void saved(String path) {
        typingEnds = System.nanoTime();
        changed(Change.onDisk(Set.of(path), true));
    }

    synchronized void closed(String path) {
        buffers.remove(path);
        typingEnds = System.nanoTime();
        changed(Change.opened(path, false));
    }

    synchronized void changed(Change change) {
        revision++;
        stage = Stage.MODELS;
        interrupt(change);
    }

    synchronized <T> CompletableFuture<T> ask(Supplier<T> work) {
        Request<T> request = new Request<>(work, new CompletableFuture<>());
        requests.add(request);
        if (stage == Stage.GRAPH && requests.size() == 1) {
            interrupt(Change.NONE);
        }
        notifyAll();
        return request.answer();
    }

    /** Completes when every change so far has had its last diagnostics published. */
    synchronized CompletableFuture<Object> whenIdle() {
        CompletableFuture<Object> idle = new CompletableFuture<>();
        awaitingIdle.add(idle);
        notifyAll();
        return idle;
    }

    private synchronized void interrupt(Change change) {
        pending = pending == null ? change : pending.and(change);
        projects.cancel();
        notifyAll();
    }

    private void work() {
        try {
            for (Runnable job = nextJob(); job != null; job = nextJob()) {
                job.run();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized @Nullable Runnable nextJob() throws InterruptedException {
        while (!stopped) {
            long seen = revision;
            long pause = typingEnds - System.nanoTime();
            Change change = pending;
            if (change != null) {
                pending = null;
                Map<String, Buffer> open = Map.copyOf(buffers);
                return () -> step(seen, () -> update(open, change));
            } else if (stage == Stage.MODELS) {
                return () -> step(seen, () -> checkModels(seen));
            } else if (!requests.isEmpty()) {
                Request<?> request = requests.element();
                return () -> serve(request);
            } else if (stage == Stage.GRAPH) {
                return () -> step(seen, () -> checkGraph(seen));
            } else if (stage == Stage.HELD && pause <= 0) {
                stage = Stage.GRAPH;
            } else if (stage == Stage.HELD) {
                TimeUnit.NANOSECONDS.timedWait(this, pause);
            } else if (!awaitingIdle.isEmpty()) {
                CompletableFuture<Object> idle = awaitingIdle.remove(0);
                return () -> idle.complete(null);
            } else {
                wait();
            }
        }
        return null;
    }

    private void step(long seen, Runnable work) {
        try {
            work.run();
        } catch (CancellationException superseded) {
            // What cancelled it has also said what comes next.
        } catch (RuntimeException | Error failure) {
            client.log(failure);
            projects.forget();
            advance(seen, Stage.IDLE);
        }
    }

    private void update(Map<String, Buffer> open, Change change) {
        projects.update(open, change);
        board.noteTyping(change.typedIn());
    }

    private void checkModels(long seen) {
        Outcome outcome = projects.check(Session::checkModels);
        if (advance(seen, Stage.GRAPH)) {
            board.showModels(outcome, isTyping());
        }
    }

    private void checkGraph(long seen) {
        Outcome outcome = projects.check(Session::check);
        if (advance(seen, Stage.HELD) && board.showAll(outcome, isTyping())) {
            client.refreshHints();
            advance(seen, Stage.IDLE);
            // Moving on indexes what was just computed, which the next key would otherwise wait for.
            interrupt(Change.NONE);
        }
    }

    /** Goes on to a stage and returns true, unless the files have changed meanwhile. */
    private synchronized boolean advance(long seen, Stage next) {
        if (seen == revision) {
            stage = next;
        }
        return seen == revision;
    }

    private synchronized boolean isTyping() {
        return typingEnds - System.nanoTime() > 0;
    }

    private <T> void serve(Request<T> request) {
        try {
            if (!request.answer().isDone()) {
                request.answer().complete(request.work().get());
            }
        } catch (CancellationException superseded) {
            return;
        } catch (RuntimeException | Error failure) {
            request.answer().completeExceptionally(failure);
        }
        synchronized (this) {
            requests.remove();
        }
    }
}
