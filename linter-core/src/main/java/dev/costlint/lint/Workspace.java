package dev.costlint.lint;

import dev.costlint.project.Options;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Content;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Finds the projects that paths lie in or above. */
public final class Workspace {
    static final String PROJECT_FILE = "dbt_project.yml";

    /**
     * The part of the paths that one project covers.
     *
     * @param looseFiles the SQL files that lie in no project; empty for a real one
     */
    public record Part(String root, List<String> looseFiles, Selection selection) {
        public Project project(Options options) {
            return looseFiles.isEmpty() ? new Project(root, options) : Project.ofLooseFiles(root, looseFiles, options);
        }
    }

    private final FileTree files;
    private final Map<String, List<String>> pathsByRoot = new TreeMap<>();
    private final Map<String, List<String>> looseByFolder = new TreeMap<>();

    public Workspace(FileTree files) {
        this.files = files;
    }

    public boolean isProject(String folder) {
        return !(files.head(FilePaths.child(folder, PROJECT_FILE)) instanceof Content.Missing);
    }

    /** Adds a file or folder as part of a given project, wherever it lies. */
    public void add(String path, String root) {
        pathsByRoot.computeIfAbsent(root, unused -> new ArrayList<>()).add(path);
    }

    /** Adds a file or folder, and returns whether it has anything to check. */
    public boolean add(String path) {
        for (String folder = path; folder != null; folder = FilePaths.parent(folder)) {
            if (isProject(folder)) {
                add(path, folder);
                return true;
            }
        }
        List<String> roots = new ArrayList<>();
        List<String> sql = new ArrayList<>(isSql(path) ? List.of(path) : List.of());
        search(path, roots, sql);
        roots.forEach(root -> add(root, root));
        if (roots.isEmpty()) {
            sql.forEach(file -> looseByFolder
                    .computeIfAbsent(Objects.requireNonNull(FilePaths.parent(file)), unused -> new ArrayList<>())
                    .add(file));
        }
        return !roots.isEmpty() || !sql.isEmpty();
    }

    private void search(String folder, List<String> roots, List<String> sql) {
        for (FileTree.Entry entry : files.list(folder)) {
            String path = FilePaths.child(folder, entry.name());
            if (FilePaths.isToolOutput(entry.name())) {
                continue;
            }
            if (entry.kind() == FileTree.Kind.FILE && isSql(path)) {
                sql.add(path);
            } else if (entry.kind() == FileTree.Kind.FOLDER && isProject(path)) {
                roots.add(path);
            } else if (entry.kind() == FileTree.Kind.FOLDER) {
                search(path, roots, sql);
            }
        }
    }

    private static boolean isSql(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".sql");
    }

    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        pathsByRoot.forEach((root, paths) -> parts.add(new Part(root, List.of(), new Selection(paths))));
        looseByFolder.forEach((folder, sql) ->
                parts.add(new Part(folder, sql.stream().distinct().toList(), new Selection(sql))));
        return parts;
    }
}
