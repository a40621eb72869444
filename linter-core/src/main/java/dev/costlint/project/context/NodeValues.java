package dev.costlint.project.context;

import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.project.NodeId;
import dev.costlint.project.Setting;
import dev.costlint.project.nodes.Blueprint;
import dev.costlint.project.nodes.Body;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.properties.Documented;
import dev.costlint.project.properties.Patch;
import dev.costlint.project.values.LazyMapping;
import dev.costlint.project.values.PlainValues;
import dev.costlint.source.Placeholder;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nodes as templates see them: {@code model}, {@code graph}, and the {@code node} that a naming macro gets. */
final class NodeValues {
    private static final List<String> KEYS = List.of(
            "name",
            "resource_type",
            "package_name",
            "path",
            "original_file_path",
            "unique_id",
            "fqn",
            "database",
            "schema",
            "relation_name",
            "config",
            "tags",
            "meta",
            "description",
            "columns");
    private static final List<String> SOURCE_KEYS = List.of("source_name", "identifier");
    private static final List<String> BUILT_KEYS =
            List.of("alias", "language", "raw_code", "depends_on", "refs", "sources", "version");
    private static final List<String> USUAL_CONFIG = List.of(
            "enabled",
            "materialized",
            "alias",
            "schema",
            "database",
            "tags",
            "meta",
            "group",
            "unique_key",
            "incremental_strategy",
            "on_schema_change",
            "full_refresh",
            "event_time",
            "batch_size",
            "begin",
            "lookback",
            "persist_docs",
            "quoting",
            "column_types",
            "grants",
            "packages",
            "contract",
            "pre-hook",
            "post-hook");

    private NodeValues() {}

    static Object of(Context context, Declared node) {
        boolean source = node.id().kind() == NodeId.Kind.SOURCE;
        return new LazyMapping(
                () -> Stream.concat(KEYS.stream(), (source ? SOURCE_KEYS : BUILT_KEYS).stream())
                        .toList(),
                key -> field(context, node, key));
    }

    /** Returns {@code graph}, which is empty in the parse pass. It has no tests, exposures or metrics. */
    static Object graph(Context context) {
        Execution execution = context.execution;
        Dict graph = new Dict();
        if (execution != null) {
            context.assume();
            graph.put("nodes", nodes(context, execution.manifest(), false));
            graph.put("sources", nodes(context, execution.manifest(), true));
            List.of("exposures", "metrics", "groups", "semantic_models", "saved_queries")
                    .forEach(key -> graph.put(key, new Dict()));
        }
        return graph;
    }

    private static Object nodes(Context context, Manifest manifest, boolean sources) {
        return new LazyMapping(() -> manifest.enabled(context.query, sources).keySet(), uniqueId -> {
            NodeId id = manifest.enabled(context.query, sources).get(uniqueId);
            Declared node = id == null ? null : manifest.declared(context.query, id);
            return node == null ? null : of(context, node);
        });
    }

    private static @Nullable Object field(Context context, Declared node, String key) {
        Blueprint blueprint = node.blueprint();
        Patch.Version version = blueprint.version();
        return switch (key) {
            case "name" -> blueprint.name();
            case "resource_type" -> node.id().kind().name().toLowerCase(Locale.ROOT);
            case "package_name" -> node.id().packageName();
            case "path" -> blueprint.relativePath();
            case "original_file_path" -> blueprint.projectPath();
            case "unique_id" -> node.id().toString();
            case "fqn" -> JavaValues.toValue(blueprint.fqn());
            case "database" -> JavaValues.toValue(node.relation().database());
            case "schema" -> JavaValues.toValue(node.relation().schema());
            case "alias", "identifier" -> JavaValues.toValue(node.relation().identifier());
            case "source_name" -> blueprint.body() instanceof Body.Source source ? source.source() : null;
            case "relation_name" ->
                node.isMaterializedAs("ephemeral")
                        ? None.VALUE
                        : node.relation().render();
            case "config", "unrendered_config" -> config(node);
            case "tags", "meta", "group", "contract" -> setting(node, key);
            case "access" -> Objects.requireNonNullElse(setting(node, key), "protected");
            case "description" -> description();
            case "columns" -> columns(blueprint.documented());
            case "language" -> blueprint.body() instanceof Body.Python ? "python" : "sql";
            case "raw_code", "raw_sql" -> rawCode(context, blueprint);
            case "version" -> version == null ? None.VALUE : version.value();
            case "latest_version" -> version == null ? None.VALUE : version.latest();
            case "is_latest_version" -> version != null && version.isLatest();
            case "depends_on" -> JavaValues.toValue(Map.of("macros", List.of(), "nodes", parents(context, node)));
            case "refs", "sources" -> mentions(node, key.equals("sources"));
            case "batch" -> context.references.isBatch() ? batch() : None.VALUE;
            default -> null;
        };
    }

    /** Descriptions are never read, since they are most of a project's YAML. */
    private static Unknown description() {
        return Unknown.of(Placeholder.UNKNOWN, "a description");
    }

    private static Object batch() {
        Unknown time = Unknown.of(Placeholder.CLOCK, "the time of the batch");
        return Dict.of(Map.of("id", time, "event_time_start", time, "event_time_end", time));
    }

    private static Object config(Declared node) {
        return new LazyMapping(
                () -> Stream.concat(USUAL_CONFIG.stream(), node.config().settings().keySet().stream())
                        .toList(),
                key -> setting(node, key));
    }

    /** Returns a key of a node's config, with dbt's default, or null where dbt has no such key. */
    static @Nullable Object setting(Declared node, String key) {
        if (key.equals("pre-hook") || key.equals("pre_hook") || key.equals("post-hook") || key.equals("post_hook")) {
            return hooks(node, key.startsWith("pre"));
        }
        Setting setting = node.config().settings().get(key);
        if (setting != null) {
            return PlainValues.toValue(setting.value(), "the config " + key);
        }
        NodeId.Kind kind = node.id().kind();
        return switch (key) {
            case "enabled" -> true;
            case "materialized" ->
                kind == NodeId.Kind.MODEL ? "view" : kind.name().toLowerCase(Locale.ROOT);
            case "on_schema_change" -> "ignore";
            case "lookback" -> 1L;
            case "tags", "packages" -> new ArrayList<>();
            case "meta", "persist_docs", "quoting", "column_types", "grants" -> new Dict();
            case "contract" -> Dict.of(Map.of("enforced", false));
            default -> USUAL_CONFIG.contains(key) ? None.VALUE : null;
        };
    }

    static Object hooks(Declared node, boolean before) {
        return JavaValues.toValue(node.config().hooks().stream()
                .filter(hook -> hook.before() == before)
                .map(hook -> new TreeMap<String, Object>(Map.of("sql", hook.sql(), "transaction", true)))
                .toList());
    }

    private static Object columns(Documented documented) {
        Dict columns = new Dict();
        for (Documented.Column column : documented.columns()) {
            Dict config = new Dict();
            config.put("meta", JavaValues.toValue(column.meta()));
            config.put("tags", JavaValues.toValue(column.tags()));
            Dict fields = config.copy();
            fields.put("name", column.name());
            fields.put("data_type", JavaValues.toValue(column.type()));
            fields.put("quote", column.quoted());
            fields.put("description", description());
            fields.put("config", config);
            columns.put(column.name(), fields);
        }
        return columns;
    }

    private static String rawCode(Context context, Blueprint blueprint) {
        SourceFile file = blueprint.body() instanceof Body.SqlFile sql ? context.query.file(sql.path()) : null;
        return file == null ? "" : file.text().strip();
    }

    private static List<String> parents(Context context, Declared node) {
        return context.execution == null
                ? List.of()
                : context.execution.manifest().parents(context.query, node.id()).stream()
                        .map(NodeId::toString)
                        .toList();
    }

    private static Object mentions(Declared node, boolean sources) {
        List<Object> found = new ArrayList<>();
        for (Declared.Mention mention : node.mentions()) {
            Reference reference = mention.reference();
            if (sources && reference.source() != null) {
                found.add(JavaValues.toValue(List.of(reference.source(), reference.name())));
            } else if (!sources && reference.source() == null) {
                Dict ref = Dict.of(Map.of("name", reference.name()));
                ref.put("package", JavaValues.toValue(reference.packageName()));
                ref.put("version", JavaValues.toValue(reference.version()));
                found.add(ref);
            }
        }
        return found;
    }
}
