package dev.costlint.project;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What YAML, and a seed's header, say about a node. Column names are in lower case and without quotes.
 *
 * @param columns the columns that are described, in order
 * @param columnsComplete whether those are all: for a seed, or under an enforced contract
 * @param types the declared {@code data_type} of columns, in lower case
 * @param uniqueKeys the sets of columns that constraints, or enabled tests with no {@code where}, say are unique
 * @param acceptedValues by column, from enabled tests with no {@code where}
 * @param dataTests how many enabled generic tests read the node
 * @param published whether an exposure depends on it or its access is public
 * @param loadedAt a source's {@code loaded_at_field}
 * @param externalPartitions the columns under a source's {@code external.partitions}
 */
public record Described(
        List<String> columns,
        boolean columnsComplete,
        Map<String, String> types,
        List<Set<String>> uniqueKeys,
        Set<String> notNull,
        Map<String, List<String>> acceptedValues,
        int dataTests,
        boolean published,
        @Nullable String loadedAt,
        List<String> externalPartitions) {
    public static final Described NONE =
            new Described(List.of(), false, Map.of(), List.of(), Set.of(), Map.of(), 0, false, null, List.of());

    /** Returns a column's name as it is kept here: in lower case and without quotes. */
    public static String plainName(String written) {
        String name = written.strip();
        boolean quoted = name.length() > 2
                && (name.charAt(0) == '"' || name.charAt(0) == '`')
                && name.indexOf(name.charAt(0), 1) == name.length() - 1;
        return (quoted ? name.substring(1, name.length() - 1) : name).toLowerCase(Locale.ROOT);
    }
}
