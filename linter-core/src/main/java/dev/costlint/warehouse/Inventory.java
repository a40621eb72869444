package dev.costlint.warehouse;

import java.util.Locale;

/**
 * How a warehouse keeps, lists and drops relations.
 *
 * @param listing the query for its relations. {@code ${schemas}} is a list of strings in lower case, and {@code
 *     ${database}} and {@code ${schema}} are quoted names, for each of which it is repeated
 * @param tableQuote the character around a name in DROP TABLE, which on Athena is not that of other statements
 * @param dropsInDatabase whether a DROP names the database
 */
public record Inventory(Case names, String listing, char tableQuote, boolean dropsInDatabase) {
    static final String COLUMNS = "select table_catalog, table_schema, table_name, table_type\n";
    static final String IN_SCHEMAS = "information_schema.tables\nwhere lower(table_schema) in (${schemas})";
    static final String OF_CONNECTION = COLUMNS + "from " + IN_SCHEMAS;
    static final String OF_DATABASE = COLUMNS + "from ${database}." + IN_SCHEMAS;

    /** What becomes of the letter case of a name. */
    public enum Case {
        UPPER_UNLESS_QUOTED,
        LOWER_UNLESS_QUOTED,
        KEPT,
        IGNORED
    }

    /** Returns a name as the catalog has it. */
    public String stored(String name, boolean quoted) {
        return switch (names) {
            case UPPER_UNLESS_QUOTED -> quoted ? name : name.toUpperCase(Locale.ROOT);
            case LOWER_UNLESS_QUOTED -> quoted ? name : name.toLowerCase(Locale.ROOT);
            case KEPT -> name;
            case IGNORED -> name.toLowerCase(Locale.ROOT);
        };
    }
}
