package dev.costlint.project.nodes;

import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.NodeId;
import dev.costlint.project.config.DbtPackage;
import dev.costlint.project.config.Packages;
import dev.costlint.project.config.Setup;
import dev.costlint.project.files.FoundFile;
import dev.costlint.project.files.PackageFiles;
import dev.costlint.project.properties.PropertiesFile;
import dev.costlint.project.yaml.YamlFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The steps that list a project's nodes. */
public final class Rosters {
    record FileKey(String packageName, String path) {}

    private final Setup setup;
    private final Step<FileKey, PropertiesFile> properties = new Step<>("properties", this::readProperties);
    private final Step<String, Roster> roster = new Step<>("roster", (query, unused) -> gather(query));
    private final Step<NodeId, Optional<Blueprint>> blueprints = new Step<>(
            "blueprint", (query, id) -> Optional.ofNullable(roster(query).byId().get(id)));
    private final Step<String, List<NodeId>> named =
            new Step<>("named", (query, name) -> roster(query).byName().getOrDefault(name, List.of()));
    private final Step<String, Boolean> complete =
            new Step<>("roster complete", (query, unused) -> roster(query).complete());
    private final Step<String, List<NodeId>> inFile = new Step<>("nodes of a file", this::findIn);
    private final Step<String, Set<String>> uniqueIds = new Step<>(
            "unique ids",
            (query, unused) ->
                    roster(query).byId().keySet().stream().map(NodeId::toString).collect(Collectors.toSet()));

    public Rosters(Setup setup) {
        this.setup = setup;
    }

    public Roster roster(Query query) {
        return query.get(roster, "");
    }

    public @Nullable Blueprint blueprint(Query query, NodeId id) {
        return query.get(blueprints, id).orElse(null);
    }

    public List<NodeId> named(Query query, String lookupName) {
        return query.get(named, lookupName);
    }

    public boolean isComplete(Query query) {
        return query.get(complete, "");
    }

    public List<NodeId> declaredIn(Query query, String path) {
        return query.get(inFile, path);
    }

    public Set<String> uniqueIds(Query query) {
        return query.get(uniqueIds, "");
    }

    private List<NodeId> findIn(Query query, String path) {
        return roster(query).byId().values().stream()
                .filter(node -> node.place().path().equals(path))
                .map(Blueprint::id)
                .toList();
    }

    private PropertiesFile readProperties(Query query, FileKey key) {
        return PropertiesFile.read(
                YamlFile.read(query, key.path()), setup.renderer(query, key.packageName(), key.path()));
    }

    private Roster gather(Query query) {
        Packages packages = setup.packages(query);
        List<FileKey> keys = new ArrayList<>();
        for (String name : packages.byName().keySet()) {
            setup.files(query, name).properties().forEach(file -> keys.add(new FileKey(name, file.path())));
        }
        Iterator<PropertiesFile> read = query.getAll(properties, keys).iterator();
        RosterBuilder builder = new RosterBuilder(query, packages.root());
        for (DbtPackage owner : packages.byName().values()) {
            PackageFiles files = setup.files(query, owner.name());
            Map<FoundFile, PropertiesFile> byFile = new LinkedHashMap<>();
            files.properties().forEach(file -> byFile.put(file, read.next()));
            builder.add(owner, files, byFile);
        }
        return builder.build();
    }
}
