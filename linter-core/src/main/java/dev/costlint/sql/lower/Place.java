package dev.costlint.sql.lower;

/** The clause that an expression is in, which decides the aliases that it can use. They are in order of evaluation. */
enum Place {
    FROM,
    WHERE,
    GROUP_BY,
    HAVING,
    SELECT,
    QUALIFY,
    ORDER_BY
}
