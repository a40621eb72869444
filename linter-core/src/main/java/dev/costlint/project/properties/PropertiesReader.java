package dev.costlint.project.properties;

import com.google.common.primitives.Doubles;
import dev.costlint.project.Described;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.Setting;
import dev.costlint.project.config.ConfigEntry;
import dev.costlint.project.config.YamlRenderer;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.project.yaml.YamlFile;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads one properties file. It renders only the values that it keeps, so never a description. */
final class PropertiesReader {
    private final YamlFile file;
    private final YamlRenderer renderer;
    private final List<Patch> patches = new ArrayList<>();
    private final List<SourceTable> sources = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    PropertiesReader(YamlFile file, YamlRenderer renderer) {
        this.file = file;
        this.renderer = renderer;
    }

    PropertiesFile read() {
        Yaml root = file.root();
        if (file.problem() != null) {
            problems.add(file.problem());
        }
        forEachNamed(root, "models", (name, model) -> addNode(NodeId.Kind.MODEL, name, model));
        forEachNamed(root, "seeds", (name, seed) -> addNode(NodeId.Kind.SEED, name, seed));
        forEachNamed(root, "snapshots", (name, snapshot) -> addNode(NodeId.Kind.SNAPSHOT, name, snapshot));
        forEachNamed(root, "sources", this::addSource);
        List<String> exposed = new ArrayList<>();
        for (Yaml exposure : root.get("exposures").items()) {
            if (!Boolean.FALSE.equals(renderer.value(exposure.get("config").get("enabled")))) {
                exposed.addAll(renderer.texts(exposure.get("depends_on")));
            }
        }
        problems.addAll(renderer.problems());
        return new PropertiesFile(patches, sources, exposed, problems);
    }

    private void forEachNamed(Yaml owner, String key, BiConsumer<String, Yaml> action) {
        Yaml.Entry section = owner.entry(key);
        if (section == null || section.value().isNull()) {
            return;
        }
        if (!(section.value() instanceof Yaml.Sequence)) {
            refuse(section.key(), "`" + key + "` must be a list");
        }
        for (Yaml item : section.value().items()) {
            String name = renderer.text(item.get("name"));
            if (name == null) {
                refuse(
                        item.entries().isEmpty() ? item : item.entries().get(0).key(),
                        "this entry of `" + key + "` has no name");
            } else {
                action.accept(name, item);
            }
        }
    }

    private void refuse(Yaml at, String message) {
        problems.add(
                new Problem(Problem.Kind.INVALID, at.placeIn(file.path()), message, "start each entry with `- name:`"));
    }

    private void addNode(NodeId.Kind kind, String name, Yaml node) {
        List<Yaml> versions = node.get("versions").items();
        Place place = node.get("name").placeIn(file.path());
        if (kind != NodeId.Kind.MODEL || versions.isEmpty()) {
            String relation = kind == NodeId.Kind.SNAPSHOT ? renderer.text(node.get("relation")) : null;
            Documented documented =
                    evidence(node.get("columns").items(), node, Yaml.absent()).documented(null, List.of());
            patches.add(new Patch(kind, name, place, config(node), documented, null, relation));
            return;
        }
        Object stated = renderer.value(node.get("latest_version"));
        Object latest = stated != null ? stated : highest(versions);
        for (Yaml version : versions) {
            Object value = renderer.value(version.get("v"));
            if (value != null && latest != null) {
                patches.add(new Patch(
                        kind,
                        name,
                        place,
                        deepMerged(config(node), config(version)),
                        evidence(columnsOf(version, node), node, version).documented(null, List.of()),
                        new Patch.Version(value, latest, renderer.text(version.get("defined_in"))),
                        null));
            }
        }
    }

    private @Nullable Object highest(List<Yaml> versions) {
        Comparator<Object> byNumber = Comparator.comparing(
                value -> Doubles.tryParse(value.toString()), Comparator.nullsLast(Comparator.<Double>naturalOrder()));
        return versions.stream()
                .map(version -> renderer.value(version.get("v")))
                .filter(Objects::nonNull)
                .max(byNumber.thenComparing(Object::toString))
                .orElse(null);
    }

    /** Returns the model's columns that a version includes, and then its own. */
    private List<Yaml> columnsOf(Yaml version, Yaml model) {
        Yaml choice = Yaml.absent();
        Map<String, Yaml> own = new LinkedHashMap<>();
        for (Yaml column : version.get("columns").items()) {
            if (column.entry("name") == null) {
                choice = column;
            } else {
                own.put(String.valueOf(column.get("name").text()), column);
            }
        }
        boolean all = !(choice.get("include") instanceof Yaml.Sequence);
        Set<String> included = new HashSet<>(renderer.texts(choice.get("include")));
        Set<String> excluded = new HashSet<>(renderer.texts(choice.get("exclude")));
        Map<String, Yaml> columns = new LinkedHashMap<>();
        for (Yaml column : model.get("columns").items()) {
            String name = String.valueOf(column.get("name").text());
            if ((all || included.contains(name)) && !excluded.contains(name)) {
                columns.put(name, column);
            }
        }
        columns.putAll(own);
        return List.copyOf(columns.values());
    }

    private Evidence evidence(List<Yaml> columns, Yaml node, Yaml version) {
        Evidence evidence = new Evidence(renderer);
        columns.forEach(evidence::addColumn);
        evidence.addConstraints(version.get("constraints").or(node.get("constraints")), null);
        evidence.addTests(Evidence.testsOf(version).or(Evidence.testsOf(node)), null);
        return evidence;
    }

    /** Returns the {@code config} block, after the properties that may also stand beside it. */
    private List<ConfigEntry> config(Yaml node) {
        List<ConfigEntry> entries = new ArrayList<>();
        for (Yaml.Entry entry : node.entries()) {
            if (entry.name().equals("meta") || entry.name().equals("access")) {
                entries.add(renderer.config(entry.name(), entry, false));
            }
        }
        for (Yaml.Entry entry : node.get("config").distinctEntries()) {
            entries.add(renderer.config(entry.name(), entry, false));
        }
        return entries;
    }

    private static List<ConfigEntry> deepMerged(List<ConfigEntry> model, List<ConfigEntry> version) {
        List<ConfigEntry> entries = new ArrayList<>(model);
        for (ConfigEntry entry : version) {
            Object value = entry.setting().value();
            for (ConfigEntry shared : model) {
                if (shared.key().equals(entry.key())) {
                    value = deepMerged(shared.setting().value(), value);
                }
            }
            entries.add(new ConfigEntry(
                    entry.key(), new Setting(value, entry.setting().place(), false), entry.computed()));
        }
        return entries;
    }

    private static @Nullable Object deepMerged(@Nullable Object below, @Nullable Object above) {
        if (!(below instanceof Map<?, ?> shared) || !(above instanceof Map<?, ?> own)) {
            return above;
        }
        Map<Object, @Nullable Object> merged = new LinkedHashMap<>(shared);
        own.forEach((key, value) -> merged.put(key, deepMerged(shared.get(key), value)));
        return merged;
    }

    private void addSource(String sourceName, Yaml source) {
        List<ConfigEntry> shared = config(source);
        SourceTable.Location location = new SourceTable.Location(
                renderer.text(source.get("database").or(source.get("project")).or(source.get("catalog"))),
                renderer.text(source.get("schema").or(source.get("dataset"))),
                null,
                renderer.quoting(source.get("quoting")));
        String overrides = renderer.text(source.get("overrides"));
        if (overrides != null) {
            // The entry with no table's name holds what the override says of them all.
            sources.add(new SourceTable(
                    sourceName,
                    "",
                    source.get("name").placeIn(file.path()),
                    overrides,
                    location,
                    shared,
                    Documented.NONE));
        }
        forEachNamed(source, "tables", (name, table) -> {
            List<ConfigEntry> config = new ArrayList<>(shared);
            config.addAll(config(table));
            SourceTable.Location own = new SourceTable.Location(
                    null, null, renderer.text(table.get("identifier")), renderer.quoting(table.get("quoting")));
            sources.add(new SourceTable(
                    sourceName,
                    name,
                    table.get("name").placeIn(file.path()),
                    overrides,
                    own.over(location),
                    config,
                    evidence(table.get("columns").items(), table, Yaml.absent())
                            .documented(loadedAt(table, source), partitions(table))));
        });
    }

    private @Nullable String loadedAt(Yaml table, Yaml source) {
        for (Yaml owner : List.of(table.get("config"), table, source.get("config"), source)) {
            if (owner.entry("loaded_at_field") != null) {
                String field = renderer.known(owner.get("loaded_at_field"));
                return field == null ? null : Described.plainName(field);
            }
        }
        return null;
    }

    private List<String> partitions(Yaml table) {
        List<String> columns = new ArrayList<>();
        for (Yaml partition : table.get("external").get("partitions").items()) {
            String name = renderer.known(partition instanceof Yaml.Scalar ? partition : partition.get("name"));
            if (name != null) {
                columns.add(Described.plainName(name));
            }
        }
        return columns;
    }
}
