package dev.costlint.project.config;

import dev.costlint.project.NodeId;
import dev.costlint.project.files.Folders;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.source.FilePaths;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/**
 * The root project or an installed package, as its {@code dbt_project.yml} describes it.
 *
 * @param sections the config under {@code models}, {@code seeds}, {@code snapshots} and {@code sources}
 * @param vars as written, since dbt renders a var when it is read
 */
public record DbtPackage(
        String name, boolean installed, Folders folders, Map<NodeId.Kind, ConfigTree> sections, VarBlock vars) {
    static final String FILE = "dbt_project.yml";

    static DbtPackage read(String root, Yaml project, boolean installed, YamlRenderer renderer) {
        Map<NodeId.Kind, ConfigTree> sections = new EnumMap<>(NodeId.Kind.class);
        for (NodeId.Kind kind : NodeId.Kind.values()) {
            sections.put(kind, ConfigTree.read(project.get(kind.name().toLowerCase(Locale.ROOT) + "s"), renderer, 0));
        }
        return new DbtPackage(
                Objects.requireNonNullElse(
                        renderer.known(project.get("name")), installed ? FilePaths.name(root) : "project"),
                installed,
                folders(root, project, renderer),
                sections,
                VarBlock.of(project.get("vars")));
    }

    static Folders folders(String root, Yaml project, YamlRenderer renderer) {
        BiFunction<Yaml, String, List<String>> paths =
                (listed, usual) -> (listed.isNull() ? List.of(usual) : renderer.texts(listed))
                        .stream()
                                .filter(path -> path.indexOf('\0') < 0)
                                .map(path -> FilePaths.resolve(root, path))
                                .toList();
        List<String> others = new ArrayList<>(paths.apply(project.get("analysis-paths"), "analyses"));
        others.addAll(paths.apply(project.get("test-paths"), "tests"));
        others.addAll(paths.apply(project.get("function-paths"), "functions"));
        return new Folders(
                root,
                paths.apply(project.get("model-paths").or(project.get("source-paths")), "models"),
                paths.apply(project.get("seed-paths").or(project.get("data-paths")), "seeds"),
                paths.apply(project.get("snapshot-paths"), "snapshots"),
                paths.apply(project.get("macro-paths"), "macros"),
                others,
                renderer.isTrue(project.get("flags").get("allow_jinja_file_extensions")));
    }

    public List<ConfigEntry> config(NodeId.Kind kind, List<String> fqn) {
        return Objects.requireNonNull(sections.get(kind)).along(fqn);
    }
}
