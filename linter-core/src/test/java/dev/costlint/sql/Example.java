package dev.costlint.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.costlint.warehouse.Warehouse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A case from one of this package's text files: a line of {@code adapter: SQL}, then a line with its {@link Outline},
 * and after {@code !} the cause of its first gap.
 */
record Example(Warehouse warehouse, String sql, String expected) {
    static final List<String> QUERY_FILES = List.of("selects", "joins", "placeholders", "gaps");

    static List<Example> in(String file) throws IOException {
        List<String> lines = Resources.readLines(Resources.getResource(Example.class, file + ".txt"), UTF_8);
        List<Example> examples = new ArrayList<>();
        for (int index = 0; index < lines.size(); index += 3) {
            String[] head = lines.get(index).split(": ", 2);
            examples.add(new Example(
                    Plans.warehouse(head[0]), head[1], lines.get(index + 1).strip()));
        }
        return examples;
    }
}
