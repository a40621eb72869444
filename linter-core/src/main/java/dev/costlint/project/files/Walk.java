package dev.costlint.project.files;

import dev.costlint.memo.Query;
import dev.costlint.project.Problem;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One walk through a package's folders, which gathers the YAML files and the problems that it passes. */
final class Walk {
    /** Links that fan out into each other's folders can make a small tree look endless. */
    private static final int MAX_FOLDERS = 100_000;

    private final Query query;
    private final Folders folders;
    private final IgnoreFile ignored;
    private final Map<String, FoundFile> properties = new LinkedHashMap<>();
    private final Set<Problem> problems = new LinkedHashSet<>();
    private int visited;

    Walk(Query query, Folders folders) {
        this.query = query;
        this.folders = folders;
        SourceFile patterns = query.file(FilePaths.child(folders.root(), ".dbtignore"));
        this.ignored = new IgnoreFile(patterns == null ? "" : patterns.text());
    }

    /** Returns the files with some extensions under some folders, each once. */
    List<FoundFile> files(List<String> tops, Set<String> extensions) {
        Map<String, FoundFile> found = new LinkedHashMap<>();
        for (String top : tops) {
            visit(top, "", extensions, found);
        }
        return List.copyOf(found.values());
    }

    List<FoundFile> properties() {
        return List.copyOf(properties.values());
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    private void visit(String folder, String prefix, Set<String> extensions, Map<String, FoundFile> found) {
        if (++visited > MAX_FOLDERS) {
            if (visited == MAX_FOLDERS + 1) {
                skip(folder, "the package has more than the limit of " + MAX_FOLDERS + " folders");
            }
            return;
        }
        for (FileTree.Entry entry : query.list(folder)) {
            String path = FilePaths.child(folder, entry.name());
            switch (entry.kind()) {
                case FOLDER -> visit(path, prefix + entry.name() + "/", extensions, found);
                case LINK_LOOP -> skip(path, "it is a link loop: it leads to a folder that contains it");
                case FILE -> {
                    if (".#~".indexOf(entry.name().charAt(0)) < 0 && !isIgnored(path)) {
                        add(new FoundFile(path, prefix + entry.name()), extensions, found);
                    }
                }
            }
        }
    }

    private void add(FoundFile file, Set<String> extensions, Map<String, FoundFile> found) {
        String extension = file.extension();
        if (file.hasTemplateSuffix() && !(folders.templateSuffixes() && extension.equals("sql"))) {
            return;
        }
        if (extensions.contains(extension)) {
            found.putIfAbsent(file.path(), file);
        } else if ((extension.equals("yml") || extension.equals("yaml"))
                && !file.path().endsWith("/dbt_project.yml")) {
            properties.putIfAbsent(file.path(), file);
        }
    }

    private boolean isIgnored(String path) {
        return !ignored.isEmpty() && ignored.ignores(FilePaths.relative(folders.root(), path));
    }

    private void skip(String folder, String cause) {
        if (!isIgnored(folder + "/any")) {
            problems.add(new Problem(
                    Problem.Kind.GAP,
                    Place.startOf(folder),
                    "this folder was not read, since " + cause,
                    "remove the link, or name it in .dbtignore"));
        }
    }
}
