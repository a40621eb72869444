package dev.costlint.lint;

import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.GitChanges;
import dev.costlint.source.GitRepository;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A project's files as a git revision had them. What git ignores is taken from the working tree. */
public final class Earlier {
    private static final List<String> READ_BY_DBT =
            List.of(".sql", ".yml", ".yaml", ".py", ".csv", ".j2", ".jinja", ".jinja2", ".dbtignore");

    private Earlier() {}

    /** Returns the files at {@code HEAD}, where git can tell and a file that dbt may read has changed since. */
    public static Optional<FileTree> atHead(Workspace.Part part, FileTree files) {
        GitRepository repository = part.looseFiles().isEmpty() ? GitRepository.around(part.root()) : null;
        try {
            return repository == null ? Optional.empty() : at(repository, "HEAD", part.root(), files);
        } catch (IOException noCommitOrNoGit) {
            return Optional.empty();
        }
    }

    /** Returns the files at the merge base with a ref. A failure's message says what to do. */
    public static FileTree atMergeBase(String ref, Workspace.Part part, FileTree files) throws IOException {
        GitRepository repository = GitRepository.around(part.root());
        if (repository == null) {
            throw new IOException(
                    part.root() + " is in no git repository; run costlint in a `git clone` of the project");
        }
        return at(repository, repository.mergeBase(ref), part.root(), files).orElse(files);
    }

    private static Optional<FileTree> at(GitRepository repository, String revision, String root, FileTree files)
            throws IOException {
        GitChanges changes = GitChanges.since(repository, revision);
        List<String> packages = changes.added().stream()
                .filter(path -> FilePaths.name(path).equals(Workspace.PROJECT_FILE))
                .map(FilePaths::parent)
                .filter(folder -> folder != null && !folder.equals(root) && FilePaths.isWithin(folder, root))
                .toList();
        Set<String> changed = new HashSet<>();
        for (String path : changes.all()) {
            boolean isAdded = changes.added().contains(path);
            // Packages that are installed but not ignored, and a profile that comes or goes, move no relation.
            boolean isSetUp = (isAdded
                            && (path.contains("/dbt_packages/")
                                    || packages.stream().anyMatch(folder -> FilePaths.isWithin(path, folder))))
                    || (FilePaths.name(path).equals("profiles.yml")
                            && (isAdded || changes.deleted().contains(path)));
            if (!isSetUp && READ_BY_DBT.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith)) {
                changed.add(path);
            }
        }
        return changed.isEmpty() ? Optional.empty() : Optional.of(changes.undo(changed, files));
    }
}
