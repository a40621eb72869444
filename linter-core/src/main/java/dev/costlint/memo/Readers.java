package dev.costlint.memo;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/**
 * Which cells read each cell, kept by snapshots that follow edits. It finds the results that a changed file puts in
 * doubt, and those that nothing wants any more. Work on any thread only leaves notes; they are taken in between edits.
 */
final class Readers {
    /** A result that nothing reads is dropped when it has not been asked for during this many edits. */
    static final int EDITS_KEPT = 100;

    private final Cells cells;
    private final Queue<Cell<?, ?>> settled = new ConcurrentLinkedQueue<>();
    private final Set<Cell<?, ?>> asked = ConcurrentHashMap.newKeySet();
    private final Map<Cell<?, ?>, Set<Cell<?, ?>>> readers = new HashMap<>();
    private final Map<Cell<?, ?>, List<Cell.Read<?, ?>>> indexed = new HashMap<>();
    private int edits;

    Readers(Cells cells) {
        this.cells = cells;
    }

    void noteSettled(Cell<?, ?> cell) {
        settled.add(cell);
    }

    void noteAsked(Set<Cell<?, ?>> byCaller) {
        asked.addAll(byCaller);
    }

    /** Unsettles the reads of files that may differ, and all that rests on them. */
    void edited(Predicate<String> mayDiffer) {
        for (Cell<?, ?> cell = settled.poll(); cell != null; cell = settled.poll()) {
            index(cell);
        }
        if (++edits % EDITS_KEPT == 0) {
            dropUnwanted();
        }
        Deque<Cell<?, ?>> doubted = new ArrayDeque<>();
        for (Step<String, ?> step : List.of(Snapshot.READ, Snapshot.HEAD, Snapshot.LIST)) {
            cells.of(step).forEach((path, cell) -> {
                if (mayDiffer.test((String) path)) {
                    doubted.push(cell);
                }
            });
        }
        while (!doubted.isEmpty()) {
            Cell<?, ?> cell = doubted.pop();
            if (cell.isSettled()) {
                cell.unsettle();
                doubted.addAll(readers.getOrDefault(cell, Set.of()));
            }
        }
    }

    private void index(Cell<?, ?> cell) {
        List<Cell.Read<?, ?>> reads = cell.reads();
        List<Cell.Read<?, ?>> before = indexed.get(cell);
        if (before == null || !areOfSameCells(before, reads)) {
            unindex(cell);
            for (Cell.Read<?, ?> read : reads) {
                readers.computeIfAbsent(cells.get(read), unused -> new HashSet<>(2))
                        .add(cell);
            }
        }
        indexed.put(cell, reads);
    }

    /** Most steps read the same cells each time, and a cell's reads all share its one instance of the key. */
    private static boolean areOfSameCells(List<Cell.Read<?, ?>> one, List<Cell.Read<?, ?>> other) {
        if (one.size() != other.size()) {
            return false;
        }
        for (int at = 0; at < one.size(); at++) {
            if (one.get(at).step() != other.get(at).step()
                    || one.get(at).key() != other.get(at).key()) {
                return false;
            }
        }
        return true;
    }

    /** Forgets what a cell read, and returns the cells that this leaves with no reader. */
    private List<Cell<?, ?>> unindex(Cell<?, ?> cell) {
        List<Cell<?, ?>> unread = new ArrayList<>();
        for (Cell.Read<?, ?> read : Objects.requireNonNullElse(indexed.remove(cell), List.<Cell.Read<?, ?>>of())) {
            Cell<?, ?> source = cells.get(read);
            Set<Cell<?, ?>> others = Objects.requireNonNull(readers.get(source));
            others.remove(cell);
            if (others.isEmpty()) {
                readers.remove(source);
                unread.add(source);
            }
        }
        return unread;
    }

    private void dropUnwanted() {
        Deque<Cell<?, ?>> unread = new ArrayDeque<>();
        cells.forEach(cell -> {
            if (!readers.containsKey(cell)) {
                unread.push(cell);
            }
        });
        while (!unread.isEmpty()) {
            Cell<?, ?> cell = unread.pop();
            if (!asked.contains(cell)) {
                unread.addAll(unindex(cell));
                cells.remove(cell);
            }
        }
        asked.clear();
    }
}
