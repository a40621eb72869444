package dev.costlint.project.config;

import dev.costlint.project.yaml.Yaml;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One source of vars, as written: a project's {@code vars}, or those of the command line. */
public record VarBlock(Map<String, Yaml> values) {
    static VarBlock of(Yaml block) {
        Map<String, Yaml> values = new HashMap<>();
        for (Yaml.Entry entry : block.entries()) {
            values.put(entry.name(), entry.value());
        }
        return new VarBlock(values);
    }

    /** Returns a var as a package's nodes see it: one nested under the package's name beats one at the top. */
    @Nullable
    Yaml find(String packageName, String name) {
        Yaml.Entry nested = values.getOrDefault(packageName, Yaml.absent()).entry(name);
        return nested != null ? nested.value() : values.get(name);
    }
}
