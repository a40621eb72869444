package dev.costlint.project.config;

import dev.costlint.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A section of {@code dbt_project.yml} such as {@code models}: config for a package, its folders and their nodes. */
public record ConfigTree(List<ConfigEntry> entries, Map<String, ConfigTree> children) {
    static ConfigTree read(Yaml level, YamlRenderer renderer, int depth) {
        List<ConfigEntry> entries = new ArrayList<>();
        Map<String, ConfigTree> children = new HashMap<>();
        for (Yaml.Entry entry : level.distinctEntries()) {
            boolean prefixed = entry.name().startsWith("+");
            if (!prefixed && entry.value() instanceof Yaml.Mapping) {
                children.put(entry.name(), read(entry.value(), renderer, depth + 1));
            } else if (prefixed || !entry.value().isNull()) {
                entries.add(renderer.config(
                        prefixed ? entry.name().substring(1).strip() : entry.name(), entry, depth <= 1));
            }
        }
        return new ConfigTree(entries, children);
    }

    /** Returns the entries for a node by its fully qualified name, the most specific last. */
    public List<ConfigEntry> along(List<String> fqn) {
        List<ConfigEntry> found = new ArrayList<>(entries);
        ConfigTree level = this;
        for (String part : fqn) {
            level = level.children.get(part);
            if (level == null) {
                break;
            }
            found.addAll(level.entries);
        }
        return found;
    }
}
