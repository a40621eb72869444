package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Finds the rows after VALUES. A row of one cell needs no brackets, and Spark needs none around the whole. */
final class ValuesRows {
    private ValuesRows() {}

    static Note.Rows read(Tokens tokens, Range range) {
        List<Range> rows = new ArrayList<>();
        for (Range row : tokens.split(range, ",")) {
            int open = tokens.is(row.from(), "row", "(") ? row.from() + 1 : row.from();
            boolean bracketed =
                    tokens.is(open, "(") && tokens.after(open) == row.to() && !Words.holdsQuery(tokens, open);
            rows.add(bracketed ? tokens.inside(open) : row);
        }
        return new Note.Rows(rows);
    }

    /** Returns the index of the alias, the join or the next VALUES that follows the rows, or else the end. */
    static int end(Tokens tokens, int from, int to) {
        for (int index = tokens.after(from); index < to; index = tokens.after(index)) {
            boolean named = tokens.isName(index) && !tokens.isHole(index) && Words.endsOperand(tokens, index - 1);
            if (named || tokens.is(index - 1, ")", "(") || tokens.is(index, ",", "values")) {
                return index;
            }
        }
        return to;
    }
}
