package dev.costlint.lint;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.costlint.memo.Step;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One rule's name in an ignore comment.
 *
 * @param covers the line that it ends, or where it stands alone all up to the next line of code, or the whole file
 */
record IgnoreComment(String rule, Place place, Place covers) {
    static final Step<String, List<IgnoreComment>> IN_FILE =
            new Step<>("ignore comments", (query, path) -> in(query.file(path)));

    private static final String TOOL = "costlint";
    private static final Pattern COMMENT = Pattern.compile(
            "(?:--|//|#|/\\*)-?\\s*(?:noqa\\b[^\\n]*?)?(costlint:\\s*ignore(-file)?\\b(?:\\s*\\[([^\\]\\n]*)])?)",
            Pattern.CASE_INSENSITIVE);

    private static List<IgnoreComment> in(@Nullable SourceFile file) {
        if (file == null || !namesTheTool(file.text())) {
            return List.of();
        }
        List<IgnoreComment> comments = new ArrayList<>();
        Matcher comment = COMMENT.matcher(file.text());
        while (comment.find()) {
            Place place = new Place(file.path(), comment.start(1), comment.end(1));
            Place covers = comment.group(2) != null
                    ? new Place(file.path(), 0, file.text().length())
                    : linesFrom(file, comment.start());
            Splitter.on(',')
                    .trimResults()
                    .split(Strings.nullToEmpty(comment.group(3)).toLowerCase(Locale.ROOT))
                    .forEach(rule -> comments.add(new IgnoreComment(rule, place, covers)));
        }
        return comments;
    }

    /** Every checked file is asked, and few have a comment, so this spares them the pattern. */
    private static boolean namesTheTool(String text) {
        for (int colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
            if (text.regionMatches(true, colon - TOOL.length(), TOOL, 0, TOOL.length())) {
                return true;
            }
        }
        return false;
    }

    private static Place linesFrom(SourceFile file, int offset) {
        int first = file.line(offset);
        int last = file.line(file.text().length());
        int line = first;
        while (line < last && isCommentOrBlank(file.lineText(line).strip())) {
            line++;
        }
        // A finding about a whole file is at its start, which a comment before all code speaks of too.
        int start = file.text()
                        .substring(0, file.lineStart(first))
                        .lines()
                        .map(String::strip)
                        .allMatch(IgnoreComment::isCommentOrBlank)
                ? 0
                : file.lineStart(first);
        return new Place(
                file.path(), start, file.lineStart(line) + file.lineText(line).length());
    }

    private static boolean isCommentOrBlank(String line) {
        return line.isEmpty()
                || line.startsWith("--")
                || line.startsWith("//")
                || line.startsWith("#")
                || (line.startsWith("{#") && (line.endsWith("#}") || !line.contains("#}")))
                || (line.startsWith("/*") && line.endsWith("*/"));
    }

    boolean hides(String name, Place at) {
        return rule.equals(name) && covers.start() <= at.end() && at.start() <= covers.end();
    }
}
