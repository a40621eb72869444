package dev.costlint.analysis;

import dev.costlint.analysis.declared.Relations;
import dev.costlint.analysis.summary.Inputs;
import dev.costlint.analysis.summary.Summary;
import dev.costlint.analysis.summary.Value;
import dev.costlint.analysis.term.Grain;
import dev.costlint.plan.Catalog;
import dev.costlint.plan.Table;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tables and query results that the SQL of one run refers to. */
final class RunInputs implements Inputs, Catalog {
    private final NodeId self;
    private final Relations relations;
    private final Function<NodeId, Summary> summaries;
    private final Map<String, List<Map.Entry<NodeId, RelationName>>> byIdentifier = new HashMap<>();
    private final Map<String, Summary> byId = new HashMap<>();
    private final Map<String, Summary> temporary = new HashMap<>();
    private final Map<Integer, Value> queryValues = new HashMap<>();

    RunInputs(NodeId self, Map<NodeId, RelationName> named, Relations relations, Function<NodeId, Summary> summaries) {
        this.self = self;
        this.relations = relations;
        this.summaries = summaries;
        for (Map.Entry<NodeId, RelationName> entry : named.entrySet()) {
            byIdentifier
                    .computeIfAbsent(
                            entry.getValue().identifier().toLowerCase(Locale.ROOT), unused -> new ArrayList<>())
                    .add(entry);
        }
    }

    @Override
    public Table table(List<String> name) {
        Summary summary = temporary.get(name.get(name.size() - 1));
        if (summary == null) {
            NodeId node = nodeNamed(name);
            summary = node != null ? summaries.apply(node) : Summary.stored(relations.ofName(name));
        }
        byId.put(summary.relation().id(), summary);
        return summary.relation().table();
    }

    /** Matches on the last parts only, since an overridden {@code ref} may drop or replace the database. */
    private @Nullable NodeId nodeNamed(List<String> name) {
        NodeId best = null;
        int bestScore = 0;
        for (Map.Entry<NodeId, RelationName> entry : byIdentifier.getOrDefault(name.get(name.size() - 1), List.of())) {
            RelationName relation = entry.getValue();
            boolean sameSchema = name.size() > 1 && name.get(name.size() - 2).equalsIgnoreCase(relation.schema());
            boolean sameDatabase = name.size() > 2 && name.get(name.size() - 3).equalsIgnoreCase(relation.database());
            boolean isBare = name.size() == 1 && (!entry.getKey().equals(self) || relation.schema() == null);
            int score = sameSchema ? (sameDatabase ? 3 : 2) : isBare ? 1 : 0;
            // A model may share its table's name with a source that it reads, which is then what is meant.
            if (score > bestScore || (score > 0 && score == bestScore && self.equals(best))) {
                best = entry.getKey();
                bestScore = score;
            }
        }
        return best;
    }

    void addTemporary(String name, Summary summary) {
        temporary.put(name, summary);
    }

    void addQueryValue(int query, Value value) {
        queryValues.put(query, value);
    }

    @Override
    public Summary of(Table table) {
        return Objects.requireNonNull(byId.get(table.id()));
    }

    @Override
    public boolean isThis(Table table) {
        Summary summary = byId.get(table.id());
        return summary != null && self.equals(summary.relation().node());
    }

    @Override
    public Value valueOf(Placeholder placeholder) {
        return switch (placeholder.kind()) {
            // How the template cut the time is not known, so it is taken to be cut well.
            case CLOCK -> Value.of(Value.Source.CLOCK).alignedTo(Grain.YEAR);
            case RUN_ID -> Value.of(Value.Source.CONSTANT);
            case QUERY -> queryValues.getOrDefault(placeholder.query(), Value.of(Value.Source.UNKNOWN));
            case UNKNOWN -> Value.of(Value.Source.UNKNOWN);
        };
    }
}
