package dev.costlint.project.config;

import dev.costlint.memo.Query;
import dev.costlint.project.Declarations;
import dev.costlint.project.Problem;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the packages that a project depends on: installed, local, or only listed. */
final class PackageList {
    static final List<String> FILES = List.of("packages.yml", "dependencies.yml", "package-lock.yml");

    /**
     * A package that is fetched.
     *
     * @param names those that it may have, the likeliest first. Only the hub's names are sure
     */
    private record Listed(List<String> names, boolean fromHub, Place place) {}

    private final Query query;
    private final String root;
    private final Function<String, YamlRenderer> renderers;
    private final List<Problem> problems;
    private final Map<String, DbtPackage> byName = new LinkedHashMap<>();
    private final Set<String> visited = new HashSet<>();
    private final Set<String> localNames = new HashSet<>();
    private final List<Listed> listed = new ArrayList<>();
    private final List<Listed> absentLocals = new ArrayList<>();

    PackageList(
            Query query,
            DbtPackage project,
            String installFolder,
            Function<String, YamlRenderer> renderers,
            List<Problem> problems) {
        this.query = query;
        this.root = project.folders().root();
        this.renderers = renderers;
        this.problems = problems;
        byName.put(project.name(), project);
        localNames.add(project.name());
        visited.add(root);
        readList(root);
        for (FileTree.Entry entry : query.list(installFolder)) {
            if (entry.kind() != FileTree.Kind.FILE) {
                add(FilePaths.child(installFolder, entry.name()));
            }
        }
    }

    /** Returns the root project and then the others. */
    Map<String, DbtPackage> packages() {
        return byName;
    }

    List<Declarations.MissingPackage> missing() {
        Set<String> unclaimed = new HashSet<>(byName.keySet());
        unclaimed.removeAll(localNames);
        List<Listed> all = new ArrayList<>(listed);
        all.addAll(absentLocals);
        all.forEach(entry -> entry.names().forEach(unclaimed::remove));
        Map<String, Declarations.MissingPackage> missing = new LinkedHashMap<>();
        for (Listed entry : all) {
            // A repository's name need not be its package's, so any package that no entry claims may be this one.
            boolean installed =
                    entry.names().stream().anyMatch(byName::containsKey) || (!entry.fromHub() && !unclaimed.isEmpty());
            if (!installed && entry.names().stream().noneMatch(missing::containsKey)) {
                String name = entry.names().get(0);
                missing.put(name, new Declarations.MissingPackage(name, entry.place()));
            }
        }
        return List.copyOf(missing.values());
    }

    private void readList(String folder) {
        for (String name : FILES) {
            YamlFile file = YamlFile.read(query, FilePaths.child(folder, name));
            if (file.problem() != null) {
                problems.add(file.problem());
            }
            // Only names are taken from here: an address may hold a token.
            YamlRenderer renderer = renderers.apply(file.path());
            for (Yaml entry : file.root().get("packages").items()) {
                readEntry(entry, folder, file.path(), renderer);
            }
        }
    }

    private void readEntry(Yaml entry, String folder, String path, YamlRenderer renderer) {
        Place place = entry.entries().isEmpty()
                ? entry.placeIn(path)
                : entry.entries().get(0).key().placeIn(path);
        String local = renderer.known(entry.get("local"));
        if (local != null && local.indexOf('\0') < 0) {
            String target = FilePaths.resolve(folder, local);
            DbtPackage found = add(target);
            if (found != null) {
                localNames.add(found.name());
            } else if (query.file(FilePaths.child(target, DbtPackage.FILE)) == null) {
                absentLocals.add(new Listed(likelyNames(target), false, place));
            }
            return;
        }
        String hub = renderer.known(entry.get("package"));
        Yaml address = entry.get("subdirectory")
                .or(entry.get("git"))
                .or(entry.get("private"))
                .or(entry.get("tarball"));
        String name = hub != null ? hub : renderer.text(entry.get("name").or(address));
        if (name != null) {
            listed.add(new Listed(likelyNames(name), hub != null, place));
        }
    }

    private static List<String> likelyNames(String address) {
        String name = FilePaths.name(address.split("[?#]", 2)[0].replaceFirst("(\\.git)?/*$", ""))
                .replace('-', '_');
        return List.of(name, name.toLowerCase(Locale.ROOT), name.replaceFirst("^dbt_", ""), "dbt_" + name);
    }

    /** Reads the package in a folder, and its own list. A local one is read where it lies, so it needs no install. */
    private @Nullable DbtPackage add(String folder) {
        if (!visited.add(folder)) {
            return null;
        }
        YamlFile file = YamlFile.read(query, FilePaths.child(folder, DbtPackage.FILE));
        if (file.problem() != null) {
            problems.add(file.problem());
        } else if (file.root().isNull()) {
            return null;
        }
        YamlRenderer renderer = renderers.apply(file.path());
        DbtPackage found = DbtPackage.read(folder, file.root(), true, renderer);
        if (byName.putIfAbsent(found.name(), found) == null) {
            problems.addAll(renderer.problems());
            readList(folder);
        }
        return found;
    }
}
