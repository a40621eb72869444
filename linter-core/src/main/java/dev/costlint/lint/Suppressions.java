package dev.costlint.lint;

import com.google.common.base.Splitter;
import dev.costlint.memo.Query;
import dev.costlint.memo.Step;
import dev.costlint.project.Node;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ignore comments of one file. */
record Suppressions(List<Comment> comments) {
    private static final Pattern COMMENT = Pattern.compile(
            "(?:--|//|#|/\\*)-?\\s*(?:noqa\\b[^\\n]*?)?costlint:\\s*ignore(-file)?\\s*\\[([^\\]\\n]*)]",
            Pattern.CASE_INSENSITIVE);

    static final Step<String, Suppressions> OF_FILE = new Step<>("suppressions", (query, path) -> in(query.file(path)));

    /**
     * An ignore comment.
     *
     * @param covers the line that it ends, or where it stands alone the next line of code, or the whole file
     */
    record Comment(Set<String> rules, Place covers) {}

    private static Suppressions in(@Nullable SourceFile file) {
        List<Comment> comments = new ArrayList<>();
        if (file != null) {
            Matcher comment = COMMENT.matcher(file.text());
            while (comment.find()) {
                Set<String> rules = Set.copyOf(Splitter.on(',')
                        .trimResults()
                        .splitToList(comment.group(2).toLowerCase(Locale.ROOT)));
                Place covers = comment.group(1) != null
                        ? new Place(file.path(), 0, file.text().length())
                        : lineOf(file, comment.start());
                comments.add(new Comment(rules, covers));
            }
        }
        return new Suppressions(comments);
    }

    private static Place lineOf(SourceFile file, int offset) {
        int line = file.line(offset);
        int last = file.line(file.text().length());
        while (line < last && isCommentOrBlank(file.lineText(line).strip())) {
            line++;
        }
        return new Place(
                file.path(),
                file.lineStart(line),
                file.lineStart(line) + file.lineText(line).length());
    }

    private static boolean isCommentOrBlank(String line) {
        return line.isEmpty()
                || line.startsWith("--")
                || line.startsWith("//")
                || line.startsWith("#")
                || (line.startsWith("{#") && (line.endsWith("#}") || !line.contains("#}")))
                || (line.startsWith("/*") && line.endsWith("*/"));
    }

    /** Returns whether a comment at the finding, or at its cause in a macro, or the model's {@code meta} hides it. */
    static boolean hides(Query query, Finding finding, @Nullable Node model) {
        Place inMacro = finding.site().inMacro();
        return covers(query, finding.place(), finding.rule())
                || (inMacro != null && covers(query, inMacro, finding.rule()))
                || (model != null && ignoredByMeta(model).contains(finding.rule()));
    }

    private static boolean covers(Query query, Place place, String rule) {
        return query.get(OF_FILE, place.path()).comments().stream()
                .anyMatch(comment -> comment.rules().contains(rule)
                        && comment.covers().start() <= place.end()
                        && place.start() <= comment.covers().end());
    }

    private static List<?> ignoredByMeta(Node model) {
        Object ignored = model.value("meta") instanceof Map<?, ?> meta && meta.get("costlint") instanceof Map<?, ?> own
                ? own.get("ignore")
                : null;
        return ignored instanceof List<?> list ? list : ignored == null ? List.of() : List.of(ignored);
    }
}
