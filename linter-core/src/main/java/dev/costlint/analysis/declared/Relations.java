package dev.costlint.analysis.declared;

import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Relation;
import dev.costlint.analysis.summary.Size;
import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Grain;
import dev.costlint.analysis.term.Term;
import dev.costlint.plan.Columns;
import dev.costlint.plan.Table;
import dev.costlint.project.Described;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Describes a relation for its readers. */
public record Relations(Warehouse warehouse, DeclaredSizes sizes) {
    /** Describes a table that SQL names directly. */
    public Relation ofName(List<String> name) {
        String label = Placeholder.hidden(name.get(name.size() - 1));
        Table table = new Table("table." + String.join(".", name), label, Columns.UNKNOWN);
        boolean isTold = name.stream().allMatch(part -> Placeholder.in(part) == null) || !label.contains("...");
        Size size =
                isTold ? sizes.ofName(label, null) : Size.unknown(Size.Basis.OPAQUE, "the table's name is not known");
        return new Relation(
                table,
                null,
                size,
                null,
                List.of(),
                Map.of(),
                label.endsWith("*") ? List.of(Layouts.suffix()) : List.of(),
                false,
                true);
    }

    /** Describes a node, with what its plan shows where it has one. */
    public Relation of(Node node, @Nullable Built built) {
        boolean accumulates = node.isIncremental() || node.id().kind() == NodeId.Kind.SNAPSHOT;
        Map<String, ColumnFacts> facts = columnFacts(node, built, accumulates);
        Layouts layouts = new Layouts(node, warehouse, facts);
        Size size = built == null ? null : built.size();
        if (size != null && accumulates && size.basis() == Size.Basis.COUNTED) {
            size = Size.small(Size.Basis.FEW, "it gains few rows on each run");
        }
        List<Key> keys = keys(node, built, accumulates);
        if (size != null
                && !size.isSmall()
                && !size.isMeasured()
                && keys.stream().anyMatch(key -> isDaily(key, facts))) {
            size = Size.small(Size.Basis.CALENDAR, "it has a row for each day");
        }
        return new Relation(
                new Table(node.id().toString(), node.label(), columns(node, built)),
                node.id(),
                sizes.of(node, size, layouts.particular(), keys),
                DeclaredSizes.declared(node, "bytes"),
                keys,
                facts,
                layouts.all(),
                Boolean.TRUE.equals(node.value("require_partition_filter")),
                accumulates || node.id().kind() == NodeId.Kind.SOURCE);
    }

    /** Returns whether a key has nothing but constants and one column that was cut to a day or more. */
    private static boolean isDaily(Key key, Map<String, ColumnFacts> facts) {
        List<ColumnFacts> varying = key.names().stream()
                .map(name -> facts.getOrDefault(name, ColumnFacts.NONE))
                .filter(its -> its.constant() == null)
                .toList();
        return !varying.isEmpty()
                && varying.stream()
                        .allMatch(its -> its.grain().compareTo(Grain.DAY) >= 0
                                && Objects.equals(its.origin(), varying.get(0).origin()));
    }

    private static Columns columns(Node node, @Nullable Built built) {
        Described described = node.described();
        boolean isSnapshot = node.id().kind() == NodeId.Kind.SNAPSHOT;
        if (built != null && built.columns().complete() && !isSnapshot) {
            return built.columns();
        }
        Set<String> names = new LinkedHashSet<>(described.columns());
        if (built != null && !described.columnsComplete()) {
            names.addAll(built.columns().names());
        }
        return new Columns(List.copyOf(names), described.columnsComplete());
    }

    private static Map<String, ColumnFacts> columnFacts(Node node, @Nullable Built built, boolean accumulates) {
        Described described = node.described();
        Map<String, ColumnFacts> facts = new HashMap<>(built == null ? Map.of() : built.columnFacts());
        if (accumulates) {
            // What has few values in one run, such as the run's time, has many over all runs.
            facts.replaceAll((name, its) -> its.constant() == null && its.values() != null && its.values() != 2
                    ? new ColumnFacts(null, null, its.time(), its.grain(), its.origin(), its.notNull())
                    : its);
        }
        Function<String, ColumnFacts> known =
                name -> facts.getOrDefault(name, ColumnFacts.ofName(node.id().toString(), name));
        described
                .acceptedValues()
                .forEach((name, values) -> facts.put(name, known.apply(name).atMost((long) values.size())));
        described.notNull().forEach(name -> facts.put(name, known.apply(name).withNotNull(true)));
        described.types().forEach((name, type) -> {
            if (type.startsWith("date") || type.startsWith("timestamp")) {
                facts.put(name, known.apply(name).asTime(type.equals("date") ? Grain.DAY : Grain.NONE));
            } else if (type.startsWith("bool")) {
                facts.put(name, known.apply(name).atMost(2L));
            }
        });
        return facts;
    }

    private List<Key> keys(Node node, @Nullable Built built, boolean accumulates) {
        List<Key> keys = new ArrayList<>();
        if (built != null && !accumulates) {
            keys.addAll(built.keys());
        }
        node.described()
                .uniqueKeys()
                .forEach(columns -> keys.add(Key.ofNames(new TreeSet<>(columns), Key.Proof.DECLARED)));
        if (node.isIncremental()) {
            List<String> merged = uniqueKey(node);
            // Other strategies replace groups of rows, and a key with no id in it often names just the group.
            boolean namesRows = !(node.value("incremental_strategy") instanceof String strategy)
                    || strategy.equals("merge")
                    || merged.stream().anyMatch(ColumnNames::isIdentifier);
            if (!merged.isEmpty() && namesRows) {
                keys.add(Key.ofNames(merged, Key.Proof.DECLARED));
            }
            if (built != null) {
                built.keys().stream()
                        .filter(key -> !key.terms().isEmpty() && key.proof() == Key.Proof.GROUPED)
                        .forEach(key -> keys.add(new Key(key.terms(), Key.Proof.DECLARED)));
            }
        }
        return keys.stream().distinct().toList();
    }

    /** Returns the columns of a node's {@code unique_key}, however it is written. */
    public List<String> uniqueKey(Node node) {
        Object key = node.value("unique_key");
        List<?> parts = key instanceof List<?> list ? list : key instanceof String text ? List.of(text) : List.of();
        return parts.stream()
                .filter(part -> part instanceof String text && !text.isBlank())
                .flatMap(part -> Layouts.terms(part.toString(), warehouse).stream())
                .flatMap(term -> term.columns().stream())
                .map(Term.Col::name)
                .distinct()
                .toList();
    }
}
