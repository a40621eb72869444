package dev.costlint.project.files;

import dev.costlint.memo.Query;
import dev.costlint.project.Problem;
import dev.costlint.source.FilePaths;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files that dbt reads in one package, each list in the order of paths. */
public record PackageFiles(
        List<FoundFile> models,
        List<FoundFile> seeds,
        List<FoundFile> snapshots,
        List<String> macros,
        List<FoundFile> properties,
        List<Problem> problems) {
    public static PackageFiles find(Query query, Folders folders) {
        Walk walk = new Walk(query, folders);
        List<FoundFile> models = walk.files(folders.models(), Set.of("sql", "py"));
        List<FoundFile> seeds = walk.files(folders.seeds(), Set.of("csv"));
        List<FoundFile> snapshots = walk.files(folders.snapshots(), Set.of("sql"));
        List<FoundFile> macros = walk.files(folders.macros(), Set.of("sql"));
        walk.files(folders.others(), Set.of());
        return new PackageFiles(
                models,
                seeds,
                snapshots,
                macros.stream().map(FoundFile::path).toList(),
                walk.properties(),
                walk.problems());
    }

    /** Returns the paths of a package's files that may hold Jinja. */
    public static List<String> templates(Query query, Folders folders) {
        List<String> tops = Stream.of(
                        folders.models(), folders.seeds(), folders.snapshots(), folders.macros(), folders.others())
                .flatMap(List::stream)
                .toList();
        return new Walk(query, folders)
                .files(tops, Set.of("sql", "py", "yml", "yaml")).stream()
                        .map(FoundFile::path)
                        .toList();
    }

    /** Returns SQL files that belong to no project, as the models of one. */
    public static PackageFiles loose(String folder, List<String> paths) {
        List<FoundFile> models = paths.stream()
                .map(path -> new FoundFile(path, FilePaths.relative(folder, path)))
                .toList();
        return new PackageFiles(models, List.of(), List.of(), List.of(), List.of(), List.of());
    }
}
