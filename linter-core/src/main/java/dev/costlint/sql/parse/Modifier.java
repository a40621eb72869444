package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import java.util.List;

/** Something after a FROM item that names or reshapes it. */
public sealed interface Modifier {
    /** An alias, which is empty where only the columns are named. */
    record Alias(String name, List<String> columns) implements Modifier {}

    /** The column that numbers an array's elements. */
    record Position(String column) implements Modifier {}

    /** A PIVOT, with what is in its brackets. */
    record Pivot(Range range, Range body) implements Modifier {}

    /** An UNPIVOT, with what is in its brackets. */
    record Unpivot(Range range, Range body) implements Modifier {}

    /** A clause that changes the rows in a way that no plan node says, such as MATCH_RECOGNIZE. */
    record Reshape(Range range) implements Modifier {}
}
