package dev.costlint.memo;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The cells of a snapshot, by step and key. */
final class Cells {
    private final Map<Step<?, ?>, Map<Object, Cell<?, ?>>> byStep = new ConcurrentHashMap<>();

    @SuppressWarnings("unchecked") // A step's map holds only cells of that step.
    <K, V> Cell<K, V> get(Step<K, V> step, K key) {
        Map<Object, Cell<?, ?>> byKey = of(step);
        Cell<?, ?> cell = byKey.get(key);
        return (Cell<K, V>) (cell != null ? cell : byKey.computeIfAbsent(key, unused -> new Cell<>(step, key, null)));
    }

    <K, V> Cell<K, V> get(Cell.Read<K, V> read) {
        return get(read.step(), read.key());
    }

    void put(Cell<?, ?> cell) {
        of(cell.step).put(cell.key, cell);
    }

    void remove(Cell<?, ?> cell) {
        byStep.computeIfPresent(cell.step, (step, byKey) -> {
            byKey.remove(cell.key);
            return byKey.isEmpty() ? null : byKey;
        });
    }

    Map<Object, Cell<?, ?>> of(Step<?, ?> step) {
        Map<Object, Cell<?, ?>> byKey = byStep.get(step);
        return byKey != null ? byKey : byStep.computeIfAbsent(step, unused -> new ConcurrentHashMap<>());
    }

    void forEach(Consumer<Cell<?, ?>> action) {
        byStep.values().forEach(byKey -> byKey.values().forEach(action));
    }

    /** Returns cells with the same results, none of them settled. */
    Cells copy() {
        Cells copy = new Cells();
        forEach(cell -> cell.carryTo(copy));
        return copy;
    }
}
