package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import dev.costlint.sql.lex.Tokens.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what follows a FROM item: its alias, samples, time travel, pivots and the like, in any order. */
final class ItemModifiers {
    private final Tokens tokens;
    private final JoinWords joins;
    private final List<Modifier> modifiers;
    private final int to;
    private int end;
    private boolean named;
    private boolean sampled;
    private @Nullable Range match;

    /** Reads from an index on, and adds what matters to a plan to the list. */
    ItemModifiers(Tokens tokens, JoinWords joins, List<Modifier> modifiers, int from, int to) {
        this.tokens = tokens;
        this.joins = joins;
        this.modifiers = modifiers;
        this.to = to;
        end = from;
        while (end < to) {
            int next = Math.min(read(end), to);
            if (next == end) {
                break;
            }
            end = next;
        }
    }

    int end() {
        return end;
    }

    boolean sampled() {
        return sampled;
    }

    @Nullable
    Range match() {
        return match;
    }

    private int read(int index) {
        boolean bracket = tokens.is(index + 1, "(");
        int afterBracket = tokens.after(index + 1);
        return switch (tokens.key(index)) {
            case "tablesample", "sample" -> {
                int size = tokens.isName(index + 1) && tokens.is(index + 2, "(") ? index + 2 : index + 1;
                yield tokens.is(size, "(") || tokens.kind(size) == Kind.NUMBER ? sample(size) : alias(index);
            }
            case "pivot" ->
                bracket
                        ? reshape(
                                new Modifier.Pivot(new Range(index, afterBracket), tokens.inside(index + 1)), index + 1)
                        : alias(index);
            case "unpivot" -> {
                int open = tokens.is(index + 2, "nulls") ? index + 3 : index + 1;
                yield tokens.is(open, "(")
                        ? reshape(new Modifier.Unpivot(new Range(index, tokens.after(open)), tokens.inside(open)), open)
                        : alias(index);
            }
            case "match_recognize", "resample" ->
                bracket ? reshape(new Modifier.Reshape(new Range(index, afterBracket)), index + 1) : alias(index);
            case "match_condition" -> {
                match = bracket ? tokens.inside(index + 1) : null;
                yield bracket ? afterBracket : alias(index);
            }
            case "at", "before", "changes", "end" -> {
                if (bracket && tokens.is(index + 3, "=>")) {
                    yield afterBracket;
                }
                yield named && tokens.is(index, "at") ? position(index + 1, "") : alias(index);
            }
            case "for" -> {
                int as = tokens.is(index + 1, "system", "time") ? index + 3 : index + 2;
                yield tokens.is(as, "as", "of") ? afterPointInTime(as + 2) : index;
            }
            case "version", "timestamp", "system_time", "system_version" ->
                tokens.is(index + 1, "as", "of") ? afterPointInTime(index + 3) : alias(index);
            case "with" -> {
                if (tokens.is(index + 1, "offset")) {
                    yield position(index + 2, "offset");
                }
                yield bracket || tokens.is(index + 1, "ordinality") ? afterBracket : index;
            }
            case "@" -> index + 2;
            case "*" -> index + 1;
            default -> alias(index);
        };
    }

    private int sample(int size) {
        sampled = true;
        int index = tokens.after(size);
        index += tokens.is(index, "%") || tokens.is(index, "percent") || tokens.is(index, "rows") ? 1 : 0;
        index = tokens.is(index, "(") ? tokens.after(index) : index;
        return tokens.is(index, "repeatable", "(") || tokens.is(index, "seed", "(") ? tokens.after(index + 1) : index;
    }

    private int reshape(Modifier modifier, int open) {
        modifiers.add(modifier);
        named = false;
        return tokens.after(open);
    }

    private int position(int from, String otherwise) {
        int name = tokens.is(from, "as") ? from + 1 : from;
        boolean given = isAlias(name, name > from);
        modifiers.add(new Modifier.Position(given ? tokens.text(name) : otherwise));
        return given ? name + 1 : from;
    }

    /** Skips the expression after AS OF, up to the first word that follows an operand. */
    private int afterPointInTime(int from) {
        int index = from;
        while (index < to && !tokens.is(index, ",")) {
            boolean unit = DateParts.unit(tokens.key(index)) != null && tokens.is(index - 2, "interval");
            if (index > from && tokens.isName(index) && Words.endsOperand(tokens, index - 1) && !unit) {
                break;
            }
            index = tokens.after(index);
        }
        return index;
    }

    private int alias(int from) {
        boolean explicit = tokens.is(from, "as");
        int index = explicit ? from + 1 : from;
        boolean columnsOnly = tokens.is(index, "(") && (explicit || tokens.is(index - 1, ")"));
        if (named || !(columnsOnly || isAlias(index, explicit))) {
            return from;
        }
        named = true;
        String name = columnsOnly ? "" : tokens.text(index++);
        boolean listed = index < to && tokens.is(index, "(");
        modifiers.add(new Modifier.Alias(name, listed ? tokens.names(index) : List.of()));
        return listed ? tokens.after(index) : index;
    }

    private boolean isAlias(int index, boolean explicit) {
        if (index >= to || !(tokens.isName(index) || (explicit && tokens.kind(index) == Kind.STRING))) {
            return false;
        }
        return explicit
                || (joins.end(index) == index
                        && !Words.isConnective(tokens.key(index))
                        && !tokens.is(index, "lateral", "view")
                        && !tokens.isHole(index));
    }
}
