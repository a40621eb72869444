package dev.costlint.project.nodes;

import org.jspecify.annotations.Nullable;

/**
 * What a {@code ref} or {@code source} asks for.
 *
 * @param from the package of the node that asks
 * @param source the source's name, and null for a {@code ref}
 * @param name of the model, or of the source's table
 */
public record Reference(
        String from,
        @Nullable String source,
        @Nullable String packageName,
        String name,
        @Nullable String version) {
    /** No file's name has a slash, so a source cannot be taken for a model. */
    static String sourceName(String source, String table) {
        return source + "/" + table;
    }

    public String lookupName() {
        return source == null ? name : sourceName(source, name);
    }

    /** Returns what it asks for, in a message. */
    public String described() {
        return source != null
                ? "the source `" + source + "." + name + "`"
                : "the model `" + (packageName == null ? "" : packageName + ".") + name
                        + (version == null ? "" : ".v" + version) + "`";
    }
}
