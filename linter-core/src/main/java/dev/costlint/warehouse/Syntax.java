package dev.costlint.warehouse;

/** A way in which a warehouse's SQL text is read differently from the standard. */
public enum Syntax {
    /** {@code "a"} is a string, not a name. */
    DOUBLE_QUOTED_STRINGS,
    BACKTICK_NAMES,
    /** One pair of backticks may hold a dotted path, and a project's name may hold dashes. */
    QUOTED_PATHS,
    BACKSLASH_ESCAPES,
    TRIPLE_QUOTED_STRINGS,
    DOLLAR_QUOTED_STRINGS,
    HASH_COMMENTS,
    SLASH_COMMENTS,
    NESTED_COMMENTS,
    /** {@code a:b.c} reads a field of a semi-structured value. */
    COLON_PATHS,
    /** {@code x -> x + 1} is a lambda. */
    LAMBDAS,
    /** {@code a -> 'b'} reads a JSON field. */
    JSON_ARROWS,
    /** {@code SEMI} and {@code ANTI} start a join and are no aliases. */
    SEMI_JOINS,
    /** A query may start with FROM. */
    FROM_FIRST,
    /** A select item, and WHERE, may use the alias of an earlier item. */
    LATERAL_ALIASES,
    /** In GROUP BY, HAVING and QUALIFY, a select item's alias hides an input column of the same name. */
    ALIASES_FIRST,
    /** A subquery in FROM may use the items before it without saying LATERAL. */
    IMPLICIT_LATERAL,
    /** The date part comes last, as in {@code date_trunc(day, month)}, where {@code day} is a column. */
    DATE_PART_LAST,
    /** {@code FROM t, t.items} unnests an array of the earlier table. */
    PATH_UNNEST
}
