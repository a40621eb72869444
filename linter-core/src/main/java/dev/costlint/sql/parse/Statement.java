package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.warehouse.Warehouse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The query of a statement.
 *
 * @param creates for CREATE TABLE AS or CREATE VIEW AS, the parts of its name; otherwise empty
 */
public record Statement(Range query, List<String> creates) {
    /** Returns the last statement of a text that has a query. One that a placeholder hides counts for less. */
    public static @Nullable Statement last(Tokens tokens, Warehouse warehouse) {
        Statement found = null;
        for (Range range : tokens.split(new Range(0, tokens.count()), ";")) {
            Statement statement = read(tokens, warehouse, range);
            if (statement != null && (found == null || range.size() > 1)) {
                found = statement;
            }
        }
        return found;
    }

    private static @Nullable Statement read(Tokens tokens, Warehouse warehouse, Range range) {
        int from = tokens.is(range.from(), "begin") ? range.from() + 1 : range.from();
        if (tokens.is(from, "create")) {
            return created(tokens, warehouse, from, range.to());
        }
        return isQuery(tokens, from, range.to()) ? new Statement(new Range(from, range.to()), List.of()) : null;
    }

    private static boolean isQuery(Tokens tokens, int from, int to) {
        if (from >= to) {
            return false;
        }
        if (tokens.is(from, "from") && tokens.find("insert", from, to) < tokens.find("select", from, to)) {
            return false;
        }
        if (tokens.is(from, "with")) {
            for (int index = from; index < to && !tokens.is(index, "select"); index = tokens.after(index)) {
                if (tokens.is(index - 1, ")") && changesData(tokens.key(index))) {
                    return false;
                }
            }
        }
        return Words.startsQuery(tokens, from) || tokens.is(from, "(") || tokens.isHole(from);
    }

    private static boolean changesData(String word) {
        return word.equals("insert") || word.equals("update") || word.equals("delete") || word.equals("merge");
    }

    private static @Nullable Statement created(Tokens tokens, Warehouse warehouse, int from, int to) {
        int kind = Math.min(tokens.find("table", from, to), tokens.find("view", from, to));
        if (kind + 1 >= to || tokens.find("(", from, kind) < kind || tokens.is(kind + 1, "function")) {
            return null;
        }
        int start = tokens.is(kind + 1, "if", "not") ? kind + 4 : kind + 1;
        DottedName name = DottedName.readTable(tokens, warehouse, tokens.is(start, "#") ? start + 1 : start, to);
        for (int as = tokens.find("as", name.end(), to); as < to; as = tokens.find("as", as + 1, to)) {
            if (isQuery(tokens, as + 1, to)) {
                return new Statement(new Range(as + 1, withoutOptions(tokens, as + 1, to)), name.parts());
            }
        }
        return null;
    }

    /** Drops a WITH NO DATA or the like from the end. */
    private static int withoutOptions(Tokens tokens, int from, int to) {
        for (int with = tokens.find("with", from + 1, to); with < to; with = tokens.find("with", with + 1, to)) {
            switch (tokens.key(with + 1)) {
                case "no", "data", "check", "cascaded", "local" -> {
                    return with;
                }
                default -> {}
            }
        }
        return to;
    }
}
