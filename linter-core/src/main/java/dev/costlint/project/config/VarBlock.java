package dev.costlint.project.config;

import dev.costlint.project.yaml.Yaml;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One source of vars: a project's {@code vars}, or those of the command line, which have no path. */
public record VarBlock(@Nullable String path, Map<String, Yaml> values) {
    /** A var's value as written. */
    public record Var(@Nullable String path, Yaml value) {}

    static VarBlock of(@Nullable String path, Yaml block) {
        Map<String, Yaml> values = new HashMap<>();
        for (Yaml.Entry entry : block.entries()) {
            values.put(entry.name(), entry.value());
        }
        return new VarBlock(path, values);
    }

    /** Returns a var as a package's nodes see it: one nested under the package's name beats one at the top. */
    @Nullable
    Var find(String packageName, String name) {
        Yaml.Entry nested = values.getOrDefault(packageName, Yaml.ABSENT).entry(name);
        Yaml value = nested != null ? nested.value() : values.get(name);
        return value == null ? null : new Var(path, value);
    }
}
