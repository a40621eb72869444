package dev.costlint.warehouse;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;

/** A relation's name as the warehouse's catalog has it, so that two which are equal are one relation. */
public record StoredName(
        @Nullable String database, @Nullable String schema, String identifier) {
    /** Returns the statement that drops it, given its kind in SQL's words, in lower case. */
    public String drop(String kind, Warehouse warehouse) {
        Inventory inventory = warehouse.inventory();
        char quote = kind.endsWith("table")
                ? inventory.tableQuote()
                : warehouse.naming().quote();
        // With no warehouse known, quotes could be the wrong ones, and would fix a letter case that is not known.
        return "DROP " + kind.toUpperCase(Locale.ROOT) + " IF EXISTS "
                + Stream.of(inventory.dropsInDatabase() ? database : null, schema, identifier)
                        .filter(Objects::nonNull)
                        .map(part ->
                                !warehouse.isKnown() && part.matches("\\w+") ? part : quoted(part, quote, warehouse))
                        .collect(Collectors.joining("."))
                + ";";
    }

    /** Returns the statements that list all relations in the schemas of these. */
    public static String listing(Collection<StoredName> names, Warehouse warehouse) {
        String listing = warehouse.inventory().listing();
        char quote = warehouse.naming().quote();
        String schemas = names.stream()
                .map(name -> quoted(String.valueOf(name.schema()).toLowerCase(Locale.ROOT), '\'', warehouse))
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
        return names.stream()
                        .map(name -> StringSubstitutor.replace(
                                listing,
                                Map.of(
                                        "database", quoted(String.valueOf(name.database()), quote, warehouse),
                                        "schema", quoted(String.valueOf(name.schema()), quote, warehouse),
                                        "schemas", schemas)))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(listing.startsWith("select") ? "\nunion all\n" : ";\n"))
                + ";";
    }

    private static String quoted(String text, char quote, Warehouse warehouse) {
        boolean escapes = quote == '\''
                ? warehouse.has(Syntax.BACKSLASH_ESCAPES)
                : warehouse.isKnown() && warehouse.has(Syntax.QUOTED_PATHS);
        String mark = String.valueOf(quote);
        return mark
                + (escapes ? text.replace("\\", "\\\\").replace(mark, "\\" + mark) : text.replace(mark, mark + mark))
                + mark;
    }

    public String words() {
        return Stream.of(database, schema, identifier)
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining("."));
    }
}
