package dev.costlint.project.nodes;

import dev.costlint.jinja.render.Block;
import dev.costlint.memo.Query;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.Setting;
import dev.costlint.project.config.ConfigEntry;
import dev.costlint.project.config.DbtPackage;
import dev.costlint.project.files.FoundFile;
import dev.costlint.project.files.PackageFiles;
import dev.costlint.project.properties.Documented;
import dev.costlint.project.properties.Patch;
import dev.costlint.project.properties.PropertiesFile;
import dev.costlint.project.properties.SourceTable;
import dev.costlint.source.Content;
import dev.costlint.source.FilePaths;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins each package's files to their properties and to the config of {@code dbt_project.yml}. The root comes first. */
final class RosterBuilder {
    private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]*)['\"]");
    private static final Pattern VERSION = Pattern.compile("\\b(?:v|version)\\s*=\\s*['\"]?([\\w.]+)['\"]?");

    private final Query query;
    private final DbtPackage root;
    private final Map<NodeId, Blueprint> byId = new LinkedHashMap<>();
    private final Map<String, List<NodeId>> byName = new HashMap<>();
    private final Map<NodeId, Integer> namesakes = new HashMap<>();
    private final Map<String, SourceTable> sourceOverrides = new HashMap<>();
    private final List<Reference> exposed = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** The root project's entries that describe none of its own files, and so may describe a package's. */
    private final Map<String, Patch> spareRootPatches = new HashMap<>();

    RosterBuilder(Query query, DbtPackage root) {
        this.query = query;
        this.root = root;
    }

    Roster build() {
        return new Roster(byId, byName, exposed, problems.isEmpty(), problems);
    }

    void add(DbtPackage owner, PackageFiles files, Map<FoundFile, PropertiesFile> properties) {
        problems.addAll(files.problems());
        Map<String, Patch> patches = new HashMap<>(spareRootPatches);
        Set<String> modelFiles = new HashSet<>();
        files.models().forEach(file -> modelFiles.add(file.name()));
        properties.forEach((file, content) -> {
            problems.addAll(content.problems());
            content.exposed().forEach(call -> addExposed(owner, call));
            content.sources().forEach(table -> addSource(owner, file, table));
            for (Patch patch : content.patches()) {
                if (patch.relation() != null) {
                    Body body = new Body.SelectAll(patch.relation(), patch.place());
                    addNode(owner, file, NodeId.Kind.SNAPSHOT, patch.name(), patch.place(), body, patch);
                } else {
                    patches.put(fileNameOf(patch, modelFiles), patch);
                }
            }
        });
        for (FoundFile file : files.models()) {
            Body body = file.extension().equals("py") ? new Body.Python(file.path()) : new Body.SqlFile(file.path());
            addNode(
                    owner,
                    file,
                    NodeId.Kind.MODEL,
                    file.name(),
                    Place.startOf(file.path()),
                    body,
                    patches.get(file.name()));
        }
        for (FoundFile file : files.seeds()) {
            Body body = new Body.Csv(file.path());
            addNode(
                    owner,
                    file,
                    NodeId.Kind.SEED,
                    file.name(),
                    Place.startOf(file.path()),
                    body,
                    patches.get(file.name()));
        }
        files.snapshots().forEach(file -> addSnapshots(owner, file, patches));
        if (!owner.installed()) {
            patches.keySet().removeIf(name -> modelFiles.contains(name) || byName.containsKey(name));
            spareRootPatches.putAll(patches);
        }
    }

    private static String fileNameOf(Patch patch, Set<String> modelFiles) {
        Patch.Version version = patch.version();
        if (version == null) {
            return patch.name();
        }
        String usual = version.definedIn() != null ? version.definedIn() : patch.name() + "_v" + version.value();
        return version.isLatest() && !modelFiles.contains(usual) ? patch.name() : usual;
    }

    private void addSnapshots(DbtPackage owner, FoundFile file, Map<String, Patch> patches) {
        Content content = query.read(file.path());
        if (content instanceof Content.Unreadable unreadable) {
            problems.add(Problem.unreadable(file.path(), unreadable));
        } else if (content instanceof Content.Text text) {
            for (Block block : Block.scan(text.file())) {
                if (block.kind() == Block.Kind.SNAPSHOT && block.isClosed()) {
                    Body body = new Body.SqlBlock(block.body());
                    addNode(
                            owner,
                            file,
                            NodeId.Kind.SNAPSHOT,
                            block.name(),
                            block.namePlace(),
                            body,
                            patches.get(block.name()));
                } else if (!block.isClosed()) {
                    problems.add(new Problem(
                            Problem.Kind.INVALID,
                            block.namePlace(),
                            "this block is never closed",
                            "add its closing tag"));
                }
            }
        }
    }

    private void addNode(
            DbtPackage owner,
            FoundFile file,
            NodeId.Kind kind,
            String found,
            Place place,
            Body body,
            @Nullable Patch patch) {
        Patch.Version version = patch == null ? null : patch.version();
        String name = patch == null ? found : patch.name();
        List<String> fqn = foldersOf(owner, file);
        if (body instanceof Body.SqlBlock) {
            fqn.add(file.name());
        }
        fqn.add(name);
        if (version != null) {
            fqn.add("v" + version.value());
        }
        List<ConfigEntry> config = owner.config(kind, fqn);
        if (body instanceof Body.Python) {
            config.add(new ConfigEntry("materialized", new Setting("table", place, false), false));
        }
        if (patch != null) {
            config.addAll(patch.config());
        }
        register(new Blueprint(
                freeId(kind, owner, version == null ? name : name + ".v" + version.value()),
                name,
                version,
                place,
                file.relative(),
                pathIn(owner, file),
                fqn,
                owner.installed(),
                body,
                config,
                owner.installed() ? root.config(kind, fqn) : List.of(),
                patch == null ? Documented.NONE : patch.documented()));
    }

    private void addSource(DbtPackage owner, FoundFile file, SourceTable table) {
        if (table.overrides() != null) {
            sourceOverrides.put(table.overrides() + "/" + table.source() + "/" + table.name(), table);
            return;
        }
        String source = owner.name() + "/" + table.source() + "/";
        SourceTable override = sourceOverrides.getOrDefault(source + table.name(), sourceOverrides.get(source));
        List<String> fqn = foldersOf(owner, file);
        fqn.addAll(List.of(table.source(), table.name()));
        List<ConfigEntry> config = owner.config(NodeId.Kind.SOURCE, fqn);
        config.addAll(table.config());
        if (override != null) {
            config.addAll(override.config());
        }
        register(new Blueprint(
                freeId(NodeId.Kind.SOURCE, owner, table.source() + "." + table.name()),
                table.name(),
                null,
                table.place(),
                file.relative(),
                pathIn(owner, file),
                fqn,
                owner.installed(),
                new Body.Source(
                        table.source(),
                        override == null
                                ? table.location()
                                : override.location().over(table.location())),
                config,
                owner.installed() ? root.config(NodeId.Kind.SOURCE, fqn) : List.of(),
                table.documented()));
    }

    private static List<String> foldersOf(DbtPackage owner, FoundFile file) {
        List<String> fqn = new ArrayList<>(List.of(owner.name()));
        fqn.addAll(file.folders());
        return fqn;
    }

    private static String pathIn(DbtPackage owner, FoundFile file) {
        String folder = FilePaths.child(owner.folders().root(), "");
        return file.path().startsWith(folder)
                ? file.path().substring(folder.length())
                : FilePaths.relative(folder, file.path());
    }

    private NodeId freeId(NodeId.Kind kind, DbtPackage owner, String name) {
        NodeId id = new NodeId(kind, owner.name(), name);
        int count = namesakes.merge(id, 1, Integer::sum);
        return count == 1 ? id : new NodeId(kind, owner.name(), name + "~" + count);
    }

    private void register(Blueprint blueprint) {
        byId.put(blueprint.id(), blueprint);
        byName.computeIfAbsent(blueprint.lookupName(), unused -> new ArrayList<>(1))
                .add(blueprint.id());
    }

    private void addExposed(DbtPackage owner, String call) {
        Matcher version = VERSION.matcher(call);
        boolean versioned = version.find();
        List<String> names = QUOTED.matcher(versioned ? call.substring(0, version.start()) : call)
                .results()
                .map(quoted -> quoted.group(1))
                .toList();
        if (!names.isEmpty()) {
            boolean source = call.strip().startsWith("source");
            String first = names.size() > 1 ? names.get(0) : null;
            exposed.add(new Reference(
                    owner.name(),
                    source ? first : null,
                    source ? null : first,
                    names.get(names.size() - 1),
                    versioned ? version.group(1) : null));
        }
    }
}
