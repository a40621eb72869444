package dev.costlint.lsp;

import dev.costlint.lint.Choices;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Linter;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.project.SetupException;
import dev.costlint.source.DiskTree;
import dev.costlint.source.OverlayTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;

/** Checks the open files again after each change, in the background, reusing all that the change did not touch. */
final class Checker {
    private final Choices choices;
    private final BiConsumer<String, List<Diagnostic>> publish;
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final Map<String, String> buffers = new HashMap<>();
    private final Map<List<Object>, Linter> linters = new HashMap<>();
    private Snapshot snapshot = new Snapshot(new DiskTree());
    private long changes;

    Checker(Choices choices, BiConsumer<String, List<Diagnostic>> publish) {
        this.choices = choices;
        this.publish = publish;
    }

    synchronized void edited(String path, String text) {
        buffers.put(path, text);
        changed();
    }

    synchronized void closed(String path) {
        buffers.remove(path);
        publish.accept(path, List.of());
        changed();
    }

    synchronized void changed() {
        long change = ++changes;
        snapshot.cancel();
        worker.execute(() -> check(change));
    }

    synchronized void stop() {
        snapshot.cancel();
        worker.shutdownNow();
    }

    private void check(long change) {
        Snapshot current;
        Set<String> open;
        synchronized (this) {
            if (change != changes) {
                return;
            }
            open = Set.copyOf(buffers.keySet());
            snapshot = snapshot.next(OverlayTree.withTexts(new DiskTree(), buffers));
            current = snapshot;
        }
        Workspace workspace = new Workspace(current.files());
        open.forEach(workspace::add);
        for (Workspace.Part part : workspace.parts()) {
            List<Diagnostic> found = check(part, current);
            synchronized (this) {
                if (change == changes) {
                    part.selection()
                            .paths()
                            .forEach(path -> publish.accept(
                                    path,
                                    found.stream()
                                            .filter(one -> one.location().path().equals(path))
                                            .toList()));
                }
            }
        }
    }

    private List<Diagnostic> check(Workspace.Part part, Snapshot current) {
        try {
            List<Object> key = List.of(
                    part.root(),
                    part.looseFiles(),
                    Optional.ofNullable(choices.settings(part.root(), current.files())));
            Linter linter = linters.computeIfAbsent(key, unused -> choices.linter(part, current.files()));
            return linter.check(current, part.selection(), Optional::empty, Linter.Progress.NONE)
                    .diagnostics();
        } catch (CancellationException | SetupException noResult) {
            return List.of();
        }
    }
}
