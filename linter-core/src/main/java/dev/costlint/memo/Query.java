package dev.costlint.memo;

import dev.costlint.source.Content;
import dev.costlint.source.FileTree;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The way that one computation, on one thread, reads files and other steps. It records what was read. */
public final class Query {
    private final Snapshot snapshot;
    private final Set<Cell<?, ?>> reads = new LinkedHashSet<>();
    private final List<Cell.Batch<?, ?>> batches = new ArrayList<>(0);

    Query(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    public <K, V> V get(Step<K, V> step, K key) {
        Cell<K, V> cell = snapshot.cell(step, key);
        V value = cell.value(snapshot);
        reads.add(cell);
        return value;
    }

    /** Returns a step's results in the order of the keys. They are computed on all cores, earlier keys first. */
    public <K, V> List<V> getAll(Step<K, V> step, List<K> keys) {
        return getAll(step, keys, () -> {});
    }

    /** As {@link #getAll(Step, List)}, calling back from any thread as each result is ready. */
    public <K, V> List<V> getAll(Step<K, V> step, List<K> keys, Runnable onEach) {
        batches.add(new Cell.Batch<>(reads.size(), step, List.copyOf(keys)));
        snapshot.settle(step, keys, onEach);
        List<V> values = new ArrayList<>(keys.size());
        for (K key : keys) {
            values.add(get(step, key));
        }
        return values;
    }

    public Content read(String path) {
        return get(Snapshot.READ, path);
    }

    /** Returns a file, or null where it is missing or unreadable. */
    public @Nullable SourceFile file(String path) {
        return read(path) instanceof Content.Text text ? text.file() : null;
    }

    public Content head(String path) {
        return get(Snapshot.HEAD, path);
    }

    public List<FileTree.Entry> list(String folder) {
        return get(Snapshot.LIST, folder);
    }

    /** Throws {@link CancellationException} once the snapshot is cancelled. Long loops call this. */
    public void checkCancelled() {
        snapshot.checkCancelled();
    }

    /** Returns whether results will be wanted again after edits, so that it pays for a step to read narrowly. */
    public boolean followsEdits() {
        return snapshot.followsEdits();
    }

    List<Cell.Batch<?, ?>> batches() {
        return List.copyOf(batches);
    }

    FileTree files() {
        return snapshot.files();
    }

    Set<Cell<?, ?>> reads() {
        return reads;
    }
}
