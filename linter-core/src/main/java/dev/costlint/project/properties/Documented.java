package dev.costlint.project.properties;

import dev.costlint.project.Described;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What YAML says of a node's columns: as the analysis wants it, and as a template sees it. */
public record Documented(Described described, List<Column> columns) {
    public static final Documented NONE = new Documented(Described.NONE, List.of());

    /** A column, with its name and type as written. */
    public record Column(String name, @Nullable String type, Map<?, ?> meta, List<String> tags, boolean quoted) {}
}
