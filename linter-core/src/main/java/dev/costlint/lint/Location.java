package dev.costlint.lint;

import dev.costlint.memo.Query;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.function.UnaryOperator;

/**
 * A place as people count it: lines and columns from 1, in UTF-16 units, with the end just after the last character.
 *
 * @param text the whole of its first line
 */
public record Location(String path, int line, int column, int endLine, int endColumn, String text) {
    public static Location of(Query query, Place place) {
        SourceFile file = query.file(place.path());
        if (file == null) {
            return new Location(place.path(), 1, 1, 1, 1, "");
        }
        int start = Math.min(place.start(), file.text().length());
        int end = Math.min(place.end(), file.text().length());
        int line = file.line(start);
        String text = file.lineText(line);
        return start >= end
                ? new Location(place.path(), line, file.column(start), line, text.length() + 1, text)
                : new Location(
                        place.path(), line, file.column(start), file.line(end - 1), file.column(end - 1) + 1, text);
    }

    /** Returns "path:line:column", with the path as the function shows it. */
    public String words(UnaryOperator<String> paths) {
        return paths.apply(path) + ":" + line + ":" + column;
    }
}
