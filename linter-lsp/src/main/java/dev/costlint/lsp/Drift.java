package dev.costlint.lsp;

import com.google.common.base.Strings;
import dev.costlint.source.SourceFile;
import org.eclipse.lsp4j.Range;

/** Moves positions from an earlier text of a file to a later one, for results that are shown until there are better. */
final class Drift {
    private final SourceFile before;
    private final SourceFile after;
    private final int head;
    private final int tail;

    Drift(SourceFile before, SourceFile after) {
        this.before = before;
        this.after = after;
        int prefix = Strings.commonPrefix(before.text(), after.text()).length();
        int suffix = Strings.commonSuffix(before.text(), after.text()).length();
        int shorter = Math.min(before.text().length(), after.text().length());
        // A new line that starts as the next one does could be read as typed into that one.
        int lineStart = before.lineStart(before.line(prefix));
        this.head = lineStart + suffix >= shorter ? lineStart : prefix;
        this.tail = Math.min(suffix, shorter - head);
    }

    /** Text typed just before a range pushes it on, and text typed just after it stays outside. */
    Range of(Range range) {
        int start = start(Positions.offset(before, range.getStart()));
        int end = end(Positions.offset(before, range.getEnd()));
        return new Range(Positions.of(after, start), Positions.of(after, Math.max(start, end)));
    }

    private int start(int offset) {
        int fromEnd = before.text().length() - offset;
        return fromEnd <= tail
                ? after.text().length() - fromEnd
                : Math.min(offset, after.text().length() - tail);
    }

    private int end(int offset) {
        return offset <= head ? offset : start(offset);
    }
}
