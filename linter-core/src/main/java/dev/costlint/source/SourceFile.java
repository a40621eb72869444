package dev.costlint.source;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file's text with no byte order mark and only line feeds, so that how it was saved changes no offset. */
public final class SourceFile {
    private final String path;
    private final String text;
    private final Supplier<int[]> lineStarts = Suppliers.memoize(this::findLineStarts);

    public SourceFile(String path, String saved) {
        this.path = path;
        String unmarked = saved.startsWith("\uFEFF") ? saved.substring(1) : saved;
        this.text = unmarked.indexOf('\r') < 0
                ? unmarked
                : unmarked.replace("\r\n", "\n").replace('\r', '\n');
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    /** Returns the line of an offset, from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts.get(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Returns the column of an offset, from 1, in UTF-16 units. */
    public int column(int offset) {
        return offset - lineStart(line(offset)) + 1;
    }

    public int lineStart(int line) {
        return lineStarts.get()[line - 1];
    }

    public String lineText(int line) {
        int start = lineStart(line);
        int end = text.indexOf('\n', start);
        return text.substring(start, end < 0 ? text.length() : end);
    }

    private int[] findLineStarts() {
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            starts.add(at + 1);
        }
        return starts.build().toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile file && path.equals(file.path) && text.equals(file.text);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
