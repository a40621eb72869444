package dev.costlint.sql.parse;

import dev.costlint.sql.lex.Range;
import dev.costlint.sql.lex.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * A window as it is written. Its keys are yet to be parsed.
 *
 * @param base the named window that it builds on
 * @param sliding whether it has a frame that does not start at the first row
 */
public record WindowSpec(
        @Nullable String base,
        @Nullable Range partitionBy,
        @Nullable Range orderBy,
        boolean sliding) {

    /** Reads the name or the brackets after OVER. */
    static WindowSpec read(Tokens tokens, int index) {
        if (!tokens.is(index, "(")) {
            return new WindowSpec(tokens.text(index), null, null, false);
        }
        Range inside = tokens.inside(index);
        int partition = -1;
        int order = -1;
        int frame = inside.from();
        for (; frame < inside.to() && !startsFrame(tokens, frame); frame = tokens.after(frame)) {
            if (tokens.is(frame + 1, "by")) {
                switch (tokens.key(frame)) {
                    case "partition", "distribute", "cluster" -> partition = frame;
                    case "order", "sort" -> order = frame;
                    default -> {}
                }
            }
        }
        int first = inside.from();
        boolean leads = first < frame && first != partition && first != order;
        // A placeholder in front may be the PARTITION BY, and must not be taken for the lack of one.
        boolean hidden = leads && tokens.isHole(first) && partition < 0;
        int keysEnd = order > partition ? order : frame;
        int bound = tokens.is(frame + 1, "between") ? frame + 2 : frame + 1;
        return new WindowSpec(
                leads && !hidden ? tokens.text(first) : null,
                hidden ? new Range(first, keysEnd) : partition < 0 ? null : new Range(partition + 2, keysEnd),
                order < 0 ? null : new Range(order + 2, partition > order ? partition : frame),
                frame < inside.to() && !tokens.is(bound, "unbounded"));
    }

    private static boolean startsFrame(Tokens tokens, int index) {
        return switch (tokens.key(index)) {
            case "rows", "range", "groups" ->
                !tokens.is(index - 1, "by")
                        && !tokens.is(index - 1, ",")
                        && (tokens.is(index + 1, "between") || Words.startsOperand(tokens, index + 1));
            default -> false;
        };
    }

    /** Returns it with what it takes from the window that it builds on. */
    public WindowSpec over(WindowSpec parent) {
        return new WindowSpec(
                parent.base,
                partitionBy != null ? partitionBy : parent.partitionBy,
                orderBy != null ? orderBy : parent.orderBy,
                sliding || parent.sliding);
    }
}
