package dev.costlint.memo;

import dev.costlint.source.Content;
import dev.costlint.source.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The files at one moment, and every result computed from them. Each file is read at most once. */
public final class Snapshot {
    static final Step<String, Content> READ =
            new Step<>("read", (query, path) -> query.files().read(path));
    static final Step<String, Content> HEAD =
            new Step<>("head", (query, path) -> query.files().head(path));
    static final Step<String, List<FileTree.Entry>> LIST =
            new Step<>("list", (query, path) -> query.files().list(path));

    private final FileTree files;
    private final Cells cells;
    private final @Nullable Readers readers;
    private final AtomicBoolean cancelled;

    public Snapshot(FileTree files) {
        this(files, new Cells(), null, new AtomicBoolean());
    }

    private Snapshot(FileTree files, Cells cells, @Nullable Readers readers, AtomicBoolean cancelled) {
        this.files = files;
        this.cells = cells;
        this.readers = readers;
        this.cancelled = cancelled;
    }

    /** Returns a snapshot that can be {@link #edited}, for which it notes what reads what. */
    public static Snapshot followingEdits(FileTree files) {
        Cells cells = new Cells();
        return new Snapshot(files, cells, new Readers(cells), new AtomicBoolean());
    }

    /**
     * Returns a snapshot of other files, which recomputes only the steps that read something different. Both stay
     * usable, and cancelling either from now on cancels both.
     */
    public Snapshot next(FileTree changedFiles) {
        return new Snapshot(changedFiles, cells.copy(), null, cancelled.get() ? new AtomicBoolean() : cancelled);
    }

    /** Returns a snapshot from an earlier {@link #next}, with its results, as if this one had just given it. */
    public Snapshot resume(Snapshot other) {
        return new Snapshot(other.files, other.cells, null, cancelled);
    }

    /**
     * Returns the snapshot that takes this one's place, once no work is running on it. Results that rest on no changed
     * path are kept without being checked.
     *
     * @param mayDiffer whether a file's content, or a folder's entries, may have changed
     */
    public Snapshot edited(FileTree changedFiles, Predicate<String> mayDiffer) {
        cancel();
        Objects.requireNonNull(readers, "this snapshot does not follow edits").edited(mayDiffer);
        return new Snapshot(changedFiles, cells, readers, new AtomicBoolean());
    }

    /** Runs a computation on a thread whose stack suits deeply nested templates and SQL. */
    public <V> V run(Function<Query, V> computation) {
        AtomicReference<V> result = new AtomicReference<>();
        Query query = new Query(this);
        try {
            Workers.forEach(List.of(computation), only -> result.set(only.apply(query)));
        } finally {
            if (readers != null) {
                readers.noteAsked(query.reads());
            }
        }
        return Objects.requireNonNull(result.get());
    }

    /** Makes work on this snapshot end soon with a {@link CancellationException}. Finished results stay usable. */
    public void cancel() {
        cancelled.set(true);
    }

    /** Throws {@link CancellationException} once it is cancelled. */
    public void checkCancelled() {
        if (cancelled.get()) {
            throw new CancellationException();
        }
    }

    public FileTree files() {
        return files;
    }

    boolean followsEdits() {
        return readers != null;
    }

    static boolean readsFiles(Step<?, ?> step) {
        return step == READ || step == HEAD || step == LIST;
    }

    <K, V> Cell<K, V> cell(Step<K, V> step, K key) {
        return cells.get(step, key);
    }

    /** Settles cells on all cores, earlier keys first, and calls back from any thread as each is ready. */
    <K, V> void settle(Step<K, V> step, List<K> keys, Runnable onEach) {
        List<Cell<K, V>> open = new ArrayList<>();
        for (K key : keys) {
            Cell<K, V> cell = cell(step, key);
            if (cell.isSettled()) {
                onEach.run();
            } else {
                open.add(cell);
            }
        }
        Consumer<Cell<K, V>> work = cell -> {
            cell.value(this);
            onEach.run();
        };
        if (open.size() == 1) {
            work.accept(open.get(0));
        } else {
            Workers.forEach(open, work);
        }
    }

    void settled(Cell<?, ?> cell) {
        if (readers != null) {
            readers.noteSettled(cell);
        }
    }
}
