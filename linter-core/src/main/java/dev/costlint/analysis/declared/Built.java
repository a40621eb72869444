package dev.costlint.analysis.declared;

import dev.costlint.analysis.summary.ColumnFacts;
import dev.costlint.analysis.summary.Key;
import dev.costlint.analysis.summary.Size;
import dev.costlint.plan.Columns;
import java.util.List;
import java.util.Map;

/** What a model's plan shows of its result. */
public record Built(Columns columns, Size size, List<Key> keys, Map<String, ColumnFacts> columnFacts) {}
