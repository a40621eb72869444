package dev.costlint.memo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One step's result for one key. It is settled while that result is known to hold; so then are the cells it read. */
final class Cell<K, V> {
    /** A result and what it was computed from. It refers to no snapshot, so old snapshots can be collected. */
    record Result<V>(V value, List<Read<?, ?>> reads, List<Batch<?, ?>> batches) {}

    /** A value that was read. Equal results keep their first instance, so that identity tells if it changed. */
    record Read<K, V>(Step<K, V> step, K key, V value) {
        boolean holdsIn(Snapshot snapshot) {
            return snapshot.cell(step, key).value(snapshot) == value;
        }
    }

    /** Keys that were asked for at once, after a number of reads, and so can be checked on all cores too. */
    record Batch<K, V>(int after, Step<K, V> step, List<K> keys) {
        void settleIn(Snapshot snapshot) {
            snapshot.settle(step, keys, () -> {});
        }
    }

    final Step<K, V> step;
    final K key;
    private volatile @Nullable Result<V> result;
    private volatile @Nullable Read<K, V> asRead;

    /** Starts with the result from an earlier snapshot, if any, which is checked before it is used. */
    Cell(Step<K, V> step, K key, @Nullable Result<V> earlier) {
        this.step = step;
        this.key = key;
        this.result = earlier;
    }

    V value(Snapshot snapshot) {
        Read<K, V> known = asRead;
        return (known != null ? known : settle(snapshot)).value();
    }

    boolean isSettled() {
        return asRead != null;
    }

    void unsettle() {
        asRead = null;
    }

    List<Read<?, ?>> reads() {
        Result<V> latest = result;
        return latest == null ? List.of() : latest.reads();
    }

    private synchronized Read<K, V> settle(Snapshot snapshot) {
        Read<K, V> known = asRead;
        if (known == null) {
            snapshot.checkCancelled();
            Result<V> current = result;
            if (current == null || !stillHolds(current, snapshot)) {
                current = compute(snapshot, current);
                result = current;
            }
            known = new Read<>(step, key, current.value());
            asRead = known;
            snapshot.settled(this);
        }
        return known;
    }

    private boolean stillHolds(Result<V> earlier, Snapshot snapshot) {
        if (Snapshot.readsFiles(step)) {
            return false;
        }
        // In the order of reading, since a later read may only make sense while the earlier ones hold.
        List<Batch<?, ?>> batches = earlier.batches();
        int batch = 0;
        for (int at = 0; at < earlier.reads().size(); at++) {
            while (batch < batches.size() && batches.get(batch).after() == at) {
                batches.get(batch++).settleIn(snapshot);
            }
            if (!earlier.reads().get(at).holdsIn(snapshot)) {
                return false;
            }
        }
        return true;
    }

    private Result<V> compute(Snapshot snapshot, @Nullable Result<V> earlier) {
        Query query = new Query(snapshot);
        V value = step.compute(query, key);
        List<Read<?, ?>> reads = new ArrayList<>(query.reads().size());
        for (Cell<?, ?> cell : query.reads()) {
            reads.add(Objects.requireNonNull(cell.asRead));
        }
        return new Result<>(
                earlier != null && earlier.value().equals(value) ? earlier.value() : value, reads, query.batches());
    }

    /** Hands the latest result, settled here or not, to other cells. */
    void carryTo(Cells others) {
        Result<V> latest = result;
        if (latest != null) {
            others.put(new Cell<>(step, key, latest));
        }
    }
}
