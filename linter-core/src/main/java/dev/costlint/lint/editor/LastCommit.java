package dev.costlint.lint.editor;

import com.google.common.base.Suppliers;
import dev.costlint.lint.Earlier;
import dev.costlint.lint.Selection;
import dev.costlint.lint.Workspace;
import dev.costlint.memo.Snapshot;
import dev.costlint.source.DiskTree;
import dev.costlint.source.FileTree;
import dev.costlint.source.GitRepository;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project as git's {@code HEAD} has it, which holds for as long as the disk does not change. */
final class LastCommit {
    private final Workspace.Part part;
    private final FileTree disk = new DiskTree();
    private final Supplier<Optional<FileTree>> files;
    private @Nullable Snapshot results;

    LastCommit(Workspace.Part part) {
        this.part = part;
        this.files = Suppliers.memoize(() -> Earlier.atHead(part, disk));
    }

    /** Returns it where it differs from the present files, of which only the open ones can be unsaved. */
    Optional<Snapshot> beside(Snapshot now, Selection open) {
        if (results == null && (files.get().isPresent() || isUnsavedInRepository(now.files(), open))) {
            results = now.next(files.get().orElse(disk));
        }
        return Optional.ofNullable(results).map(now::resume);
    }

    private boolean isUnsavedInRepository(FileTree now, Selection open) {
        return part.looseFiles().isEmpty()
                && GitRepository.around(part.root()) != null
                && open.paths().stream().anyMatch(path -> !now.read(path).equals(disk.read(path)));
    }
}
