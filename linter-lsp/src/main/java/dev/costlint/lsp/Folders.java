package dev.costlint.lsp;

import dev.costlint.project.SetupException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Takes the editor's messages about its folders and the files on disk. */
record Folders(Scheduler scheduler, Client client, Edits edits) implements WorkspaceService {
    /** What dbt and git write as they run, none of which is read, but for the catalog and the state of the checkout. */
    private static final Pattern NOISE =
            Pattern.compile("/target/(?:compiled|run)/|/dbt\\.log[.\\d]*$|/\\.git/(?!HEAD$|index$)");

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams event) {
        Set<String> paths = event.getChanges().stream()
                .map(change -> Uris.pathOf(change.getUri()))
                .filter(path -> path != null && !NOISE.matcher(path).find())
                .collect(Collectors.toSet());
        if (!paths.isEmpty()) {
            scheduler.changed(Change.onDisk(paths, true));
        }
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams event) {
        WorkspaceFoldersChangeEvent folders = event.getEvent();
        client.changeFolders(folders.getAdded(), folders.getRemoved());
        // Nobody was watching a new folder until now.
        Set<String> added = folders.getAdded().stream()
                .map(folder -> Uris.pathOf(folder.getUri()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        scheduler.changed(Change.onDisk(added, true));
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams event) {
        // Settings come from costlint.yml and the command line alone, so that an editor and CI agree.
    }

    @Override
    public CompletableFuture<WorkspaceEdit> willRenameFiles(RenameFilesParams request) {
        return scheduler.ask(() -> {
            try {
                return edits.beforeRenaming(request.getFiles());
            } catch (SetupException toldOnce) {
                return new WorkspaceEdit(Map.of());
            }
        });
    }
}
