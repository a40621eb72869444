package dev.costlint.memo;

import dev.costlint.source.Content;
import dev.costlint.source.FileTree;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** The files at one moment, and every result computed from them. Each file is read at most once. */
public final class Snapshot {
    static final Step<String, Content> READ =
            new Step<>("read", (query, path) -> query.files().read(path));
    static final Step<String, Content> HEAD =
            new Step<>("head", (query, path) -> query.files().head(path));
    static final Step<String, List<FileTree.Entry>> LIST =
            new Step<>("list", (query, path) -> query.files().list(path));

    private final FileTree files;
    private final Map<Step<?, ?>, Map<Object, Cell<?, ?>>> cells = new ConcurrentHashMap<>();
    private volatile boolean cancelled;

    public Snapshot(FileTree files) {
        this.files = files;
    }

    /** Returns a snapshot of other files, which recomputes only the steps that read something different. */
    public Snapshot next(FileTree changedFiles) {
        Snapshot next = new Snapshot(changedFiles);
        cells.values().forEach(byKey -> byKey.values().forEach(cell -> cell.carryTo(next)));
        return next;
    }

    /** Runs a computation on a thread whose stack suits deeply nested templates and SQL. */
    public <V> V run(Function<Query, V> computation) {
        AtomicReference<V> result = new AtomicReference<>();
        Workers.forEach(List.of(computation), only -> result.set(only.apply(new Query(this))));
        return Objects.requireNonNull(result.get());
    }

    /** Makes work on this snapshot end soon with a {@link CancellationException}. Finished results stay usable. */
    public void cancel() {
        cancelled = true;
    }

    void checkCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    public FileTree files() {
        return files;
    }

    static boolean readsFiles(Step<?, ?> step) {
        return step == READ || step == HEAD || step == LIST;
    }

    @SuppressWarnings("unchecked") // A step's map holds only cells of that step.
    <K, V> Cell<K, V> cell(Step<K, V> step, K key) {
        Map<Object, Cell<?, ?>> byKey = cellsOf(step);
        Cell<?, ?> cell = byKey.get(key);
        return (Cell<K, V>) (cell != null ? cell : byKey.computeIfAbsent(key, unused -> new Cell<>(step, key, null)));
    }

    <K, V> void add(Step<K, V> step, K key, Cell<K, V> cell) {
        cellsOf(step).put(key, cell);
    }

    private Map<Object, Cell<?, ?>> cellsOf(Step<?, ?> step) {
        Map<Object, Cell<?, ?>> byKey = cells.get(step);
        return byKey != null ? byKey : cells.computeIfAbsent(step, unused -> new ConcurrentHashMap<>());
    }
}
