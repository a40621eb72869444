package dev.costlint.lint.editor;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.costlint.lint.Earlier;
import dev.costlint.lint.Selection;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FileTree;
import dev.costlint.source.GitRepository;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project as git's {@code HEAD} has it, which holds for as long as the disk does not change. */
final class LastCommit {
    private static final Duration POLL = Duration.ofMillis(2);

    private final Workspace.Part part;
    private final FileTree disk = new DiskTree();
    private final Supplier<Future<Optional<FileTree>>> asked;
    private @Nullable Snapshot results;

    LastCommit(Workspace.Part part) {
        this.part = part;
        this.asked = Suppliers.memoize(() -> CompletableFuture.supplyAsync(() -> Earlier.atHead(part, disk)));
    }

    /** Returns it where it differs from the present files, of which only the open ones can be unsaved. */
    Optional<Snapshot> beside(Snapshot now, Selection open) {
        Optional<FileTree> files = await(now);
        if (results == null && (files.isPresent() || isUnsavedInRepository(now.files(), open))) {
            results = now.next(files.orElse(disk));
        }
        return Optional.ofNullable(results).map(now::resume);
    }

    /** Git is slow in a large repository, and the next key must not wait for it. */
    private Optional<FileTree> await(Snapshot now) {
        while (!asked.get().isDone()) {
            now.checkCancelled();
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        return Futures.getUnchecked(asked.get());
    }

    private boolean isUnsavedInRepository(FileTree now, Selection open) {
        return part.looseFiles().isEmpty()
                && GitRepository.around(part.root()) != null
                && open.paths().stream().anyMatch(path -> !now.read(path).equals(disk.read(path)));
    }
}
