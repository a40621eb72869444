package dev.costlint.project.passes;

import dev.costlint.memo.Query;
import dev.costlint.project.Described;
import dev.costlint.project.config.MergedConfig;
import dev.costlint.project.nodes.Blueprint;
import dev.costlint.project.nodes.Body;
import dev.costlint.source.Content;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Completes what properties say about a node with what its config and its seed file add. */
final class Descriptions {
    private Descriptions() {}

    static Described of(Query query, Blueprint blueprint, MergedConfig config) {
        Described stated = blueprint.documented().described();
        List<String> columns = stated.columns();
        boolean complete = Boolean.TRUE.equals(config.mapping("contract").get("enforced")) && !columns.isEmpty();
        Map<String, String> types = stated.types();
        if (blueprint.body() instanceof Body.Csv csv && query.head(csv.path()) instanceof Content.Text text) {
            char delimiter =
                    config.value("delimiter") instanceof String given && given.length() == 1 ? given.charAt(0) : ',';
            List<String> header = header(text.file().text(), delimiter);
            complete = !header.isEmpty();
            columns = complete ? header : columns;
            types = new LinkedHashMap<>(types);
            for (Map.Entry<?, ?> type : config.mapping("column_types").entrySet()) {
                types.put(
                        Described.plainName(String.valueOf(type.getKey())),
                        String.valueOf(type.getValue()).toLowerCase(Locale.ROOT));
            }
        }
        return new Described(
                columns,
                complete,
                types,
                stated.uniqueKeys(),
                stated.notNull(),
                stated.acceptedValues(),
                stated.dataTests(),
                "public".equals(config.value("access")),
                stated.loadedAt(),
                stated.externalPartitions());
    }

    static Described published(Described described) {
        return new Described(
                described.columns(),
                described.columnsComplete(),
                described.types(),
                described.uniqueKeys(),
                described.notNull(),
                described.acceptedValues(),
                described.dataTests(),
                true,
                described.loadedAt(),
                described.externalPartitions());
    }

    private static List<String> header(String csv, char delimiter) {
        List<String> names = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        int at = 0;
        for (; at < csv.length() && (quoted || csv.charAt(at) != '\n'); at++) {
            quoted ^= csv.charAt(at) == '"';
            if (!quoted && csv.charAt(at) == delimiter) {
                names.add(Described.plainName(csv.substring(start, at)));
                start = at + 1;
            }
        }
        names.add(Described.plainName(csv.substring(start, at)));
        // A seed kept in Git LFS is, on a plain clone, only a pointer to its content.
        return at == 0 || csv.startsWith("version https://git-lfs") ? List.of() : names;
    }
}
