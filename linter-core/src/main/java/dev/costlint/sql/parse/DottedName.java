package dev.costlint.sql.parse;

import com.google.common.base.Splitter;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import dev.costlint.warehouse.Syntax;
import dev.costlint.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;

/** The parts of a name, and the index after it. */
public record DottedName(List<String> parts, int end) {
    /** Reads the name of a column or a function. */
    public static DottedName read(Tokens tokens, Warehouse warehouse, int from, int to) {
        if (!tokens.is(from + 1, ".") && !tokens.isBackticked(from)) {
            return new DottedName(List.of(tokens.text(from)), from + 1);
        }
        List<String> parts = new ArrayList<>(2);
        int index = from;
        while (true) {
            add(tokens.text(index), tokens.isBackticked(index) && warehouse.has(Syntax.QUOTED_PATHS), parts);
            if (index + 2 >= to || !tokens.is(index + 1, ".") || !tokens.isName(index + 2)) {
                return new DottedName(parts, index + 1);
            }
            index += 2;
        }
    }

    /** Reads the name of a table, whose parts may hold dashes, start with digits or end with a wildcard. */
    public static DottedName readTable(Tokens tokens, Warehouse warehouse, int from, int to) {
        List<String> parts = new ArrayList<>(3);
        int index = from;
        while (true) {
            boolean dotted = tokens.kind(index) != Kind.QUOTED_NAME
                    || (tokens.isBackticked(index) && warehouse.has(Syntax.QUOTED_PATHS));
            StringBuilder part = new StringBuilder(tokens.spelling(index++));
            while (index < to && continuesPart(tokens, index)) {
                part.append(tokens.spelling(index++));
            }
            add(part.toString(), dotted, parts);
            if (tokens.is(index, ".", ".")) {
                // Snowflake's default schema.
                parts.add("public");
                index++;
            }
            if (index + 1 >= to || !tokens.is(index, ".") || tokens.kind(index + 1) == Kind.SYMBOL) {
                return new DottedName(parts, index);
            }
            index++;
        }
    }

    private static boolean continuesPart(Tokens tokens, int index) {
        return tokens.touchesPrevious(index)
                && (tokens.is(index, "-")
                        || tokens.is(index, "*")
                        || tokens.is(index - 1, "-")
                        || (tokens.kind(index - 1) == Kind.NUMBER && tokens.isName(index)));
    }

    private static void add(String text, boolean dotted, List<String> parts) {
        if (dotted && text.indexOf('.') >= 0) {
            parts.addAll(Splitter.on('.').splitToList(text));
        } else {
            parts.add(text);
        }
    }

    public String last() {
        return parts.get(parts.size() - 1);
    }
}
