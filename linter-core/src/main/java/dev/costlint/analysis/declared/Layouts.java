package dev.costlint.analysis.declared;

import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.LayoutKey;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Term;
import dev.costlint.analysis.term.TimeFunctions;
import dev.costlint.plan.Expr;
import dev.costlint.project.Node;
import dev.costlint.project.RelationName;
import dev.costlint.project.Setting;
import dev.costlint.source.Placeholder;
import dev.costlint.sql.Planner;
import dev.costlint.warehouse.Storage;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the keys by which a node's table is laid out from its config. */
final class Layouts {
    private static final Pattern ARRAY_ITEM = Pattern.compile("'([^']*)'");

    private final Node node;
    private final Warehouse warehouse;
    private final Map<String, ColumnFacts> columns;
    private final List<LayoutKey> keys = new ArrayList<>();
    private final List<LayoutKey> particular = new ArrayList<>();

    Layouts(Node node, Warehouse warehouse, Map<String, ColumnFacts> columns) {
        this.node = node;
        this.warehouse = warehouse;
        this.columns = columns;
        if (node.isStored()) {
            Storage storage = warehouse.costs().storage();
            storage.partitionConfigs().forEach(config -> addConfig(config, LayoutKey.Kind.PARTITION));
            storage.orderConfigs().forEach(config -> addConfig(config, LayoutKey.Kind.ORDER));
            node.described()
                    .externalPartitions()
                    .forEach(column -> add(Term.Col.own(column), LayoutKey.Kind.PARTITION, false, false));
            RelationName relation = node.relation();
            if (relation != null && relation.identifier().endsWith("*")) {
                keys.add(suffix());
            }
            addConfig("event_time", LayoutKey.Kind.EVENT_TIME);
        }
    }

    static LayoutKey suffix() {
        return new LayoutKey(LayoutKey.Kind.SUFFIX, Term.Col.own("_table_suffix"), "_table_suffix", Set.of(), true);
    }

    List<LayoutKey> all() {
        return keys;
    }

    /** Returns the keys that were set for this node, and not for the whole project. */
    List<LayoutKey> particular() {
        return particular;
    }

    private void addConfig(String path, LayoutKey.Kind kind) {
        int dot = path.indexOf('.');
        Setting setting = node.config().get(dot < 0 ? path : path.substring(0, dot));
        if (setting != null) {
            Object value = dot < 0
                    ? setting.value()
                    : setting.value() instanceof Map<?, ?> map ? map.get(path.substring(dot + 1)) : null;
            addValue(value, kind, kind == LayoutKey.Kind.EVENT_TIME, setting.projectWide());
        }
    }

    private void addValue(@Nullable Object value, LayoutKey.Kind kind, boolean time, boolean projectWide) {
        if (value instanceof List<?> list) {
            list.forEach(item -> addValue(item, kind, time, projectWide));
        } else if (value instanceof Map<?, ?> map) {
            addValue(
                    map.get("field"),
                    kind,
                    !"int64".equalsIgnoreCase(String.valueOf(map.get("data_type"))),
                    projectWide);
        } else if (value instanceof String text && text.toLowerCase(Locale.ROOT).startsWith("array[")) {
            ARRAY_ITEM.matcher(text).results().forEach(item -> addValue(item.group(1), kind, time, projectWide));
        } else if (value instanceof String text && !text.isBlank() && Placeholder.in(text) == null) {
            for (Term term : terms(text, warehouse)) {
                add(term, kind, time, projectWide);
            }
        }
    }

    /** Returns the comma-separated expressions of a config value. */
    static List<Term> terms(String text, Warehouse warehouse) {
        if (text.chars().allMatch(character -> Character.isLetterOrDigit(character) || character == '_')) {
            return List.of(Term.Col.own(text.toLowerCase(Locale.ROOT)));
        }
        Expr parsed = Planner.expression("(" + text + ")", warehouse);
        if (parsed == null) {
            return List.of();
        }
        return Term.of(parsed) instanceof Term.Fn row && row.name().equals("row")
                ? row.arguments()
                : List.of(Term.of(parsed));
    }

    private void add(Term term, LayoutKey.Kind kind, boolean declaredTime, boolean projectWide) {
        Term.Col column = term.column();
        if (column == null || keys.stream().anyMatch(key -> key.column().equals(column.name()))) {
            return;
        }
        String name = column.name();
        ColumnFacts facts =
                columns.getOrDefault(name, ColumnFacts.ofName(node.id().toString(), name));
        boolean time = declaredTime
                || facts.time()
                || TimeFunctions.truncation(term) != null
                || TimeFunctions.extractedPart(term) != null;
        LayoutKey key = new LayoutKey(kind, term, name, time ? related(name, facts) : Set.of(), time);
        keys.add(key);
        if (!projectWide) {
            particular.add(key);
        }
    }

    private Set<String> related(String name, ColumnFacts facts) {
        Set<String> related = new HashSet<>(List.of("_partitiontime", "_partitiondate"));
        columns.forEach((other, its) -> {
            if (its.time() && facts.origin() != null && facts.origin().equals(its.origin())) {
                related.add(other);
            }
        });
        // Where the plan does not show how the key is made, its name does: block_month goes with block_time.
        String stem = ColumnNames.stem(name);
        if (ColumnNames.isTime(name)) {
            List.of("at", "time", "timestamp", "ts", "date", "day", "on", "hour", "month")
                    .forEach(ending -> related.add(stem + ending));
        }
        return related;
    }
}
