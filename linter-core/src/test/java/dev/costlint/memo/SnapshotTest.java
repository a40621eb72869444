package dev.costlint.memo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.costlint.source.FileTree;
import dev.costlint.source.OverlayTree;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

final class SnapshotTest {
    private final List<String> computed = Collections.synchronizedList(new ArrayList<>());
    private final Step<String, Integer> length = new Step<>("length", (query, path) -> {
        computed.add("length " + path);
        SourceFile file = query.file(path);
        return file == null ? -1 : file.text().length();
    });
    private final Step<String, Integer> total = new Step<>("total", (query, unused) -> {
        computed.add("total");
        return query.getAll(length, List.of("/a", "/b")).stream()
                .mapToInt(Integer::intValue)
                .sum();
    });

    private static FileTree files(Map<String, String> texts) {
        return OverlayTree.withTexts(OverlayTree.EMPTY, texts);
    }

    private int total(Snapshot snapshot) {
        computed.clear();
        return snapshot.run(query -> query.get(total, ""));
    }

    @Test
    void anEqualResultSparesItsReaders() {
        Snapshot first = new Snapshot(files(Map.of("/a", "one", "/b", "two")));
        total(first);

        assertThat(total(first.next(files(Map.of("/a", "six", "/b", "two"))))).isEqualTo(6);
        assertThat(computed).containsExactly("length /a");
    }

    @Test
    void aFailedLookupIsReadAgain() {
        Snapshot first = new Snapshot(files(Map.of("/a", "one")));
        assertThat(total(first)).isEqualTo(2);

        assertThat(total(first.next(files(Map.of("/a", "one", "/b", "four"))))).isEqualTo(7);
        assertThat(computed).containsExactly("length /b", "total");
    }

    @Test
    void aChangeIsSeenThroughASnapshotThatNeverRan() {
        Snapshot first = new Snapshot(files(Map.of("/a", "one", "/b", "two")));
        total(first);
        FileTree changed = files(Map.of("/a", "eleven", "/b", "two"));

        assertThat(total(first.next(changed).next(changed))).isEqualTo(9);
    }

    @Test
    void anEditChecksOnlyThePathsThatItNames() {
        Snapshot first = Snapshot.followingEdits(files(Map.of("/a", "one", "/b", "two")));
        total(first);

        assertThat(total(first.edited(files(Map.of("/a", "eleven", "/b", "unnamed")), "/a"::equals)))
                .isEqualTo(9);
        assertThat(computed).containsExactly("length /a", "total");
    }

    @Test
    void anEditIsSeenAfterWorkThatWasCutShort() {
        Snapshot first = Snapshot.followingEdits(files(Map.of("/a", "one", "/b", "two")));
        total(first);
        Snapshot second = first.edited(files(Map.of("/a", "four", "/b", "two")), "/a"::equals);
        second.run(query -> query.get(length, "/a"));

        assertThat(total(second.edited(files(Map.of("/a", "four", "/b", "three")), "/b"::equals)))
                .isEqualTo(9);
    }

    @Test
    void resultsThatNothingWantsAreDroppedAndTheRestKept() {
        FileTree files = files(Map.of("/a", "one", "/b", "two", "/c", "three"));
        Snapshot snapshot = Snapshot.followingEdits(files);
        snapshot.run(query -> query.get(length, "/c"));
        for (int edit = 0; edit < 2 * Readers.EDITS_KEPT; edit++) {
            total(snapshot);
            snapshot = snapshot.edited(files, path -> false);
        }

        total(snapshot);
        snapshot.run(query -> query.get(length, "/c"));
        assertThat(computed).containsExactly("length /c");
    }

    @Test
    void anotherRevisionIsReadOnceThroughEdits() {
        FileTree revision = files(Map.of("/a", "eleven", "/b", "two"));
        Snapshot first = Snapshot.followingEdits(files(Map.of("/a", "one", "/b", "two")));
        Snapshot other = first.next(revision);
        total(other);

        assertThat(total(first.edited(files(Map.of()), path -> true).resume(other)))
                .isEqualTo(9);
        assertThat(computed).isEmpty();
    }

    @Test
    void aCancelledSnapshotStopsAndItsSuccessorRuns() {
        FileTree files = files(Map.of("/a", "one", "/b", "two"));
        Snapshot cancelled = new Snapshot(files);
        cancelled.cancel();

        assertThatThrownBy(() -> total(cancelled)).isInstanceOf(CancellationException.class);
        assertThat(total(cancelled.next(files))).isEqualTo(6);
    }
}
