package dev.costlint.lint;

import dev.costlint.memo.Query;
import dev.costlint.project.Node;
import dev.costlint.project.facade.Project;
import dev.costlint.source.Edit;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.DateRanges;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns fixes into edits, where the file's text and the declared types allow. */
final class FixEdits {
    private static final Pattern LEADING_CONFIG = Pattern.compile("\\s*\\{\\{-?\\s*config\\s*\\((\\s*)(?=\\w+\\s*=)");
    private static final Pattern END_OF_QUERY = Pattern.compile("(?:\\s++|--[^\\n{]*+)*+(?:\\)|\\z)");
    private static final Pattern TIME = Pattern.compile("(date|datetime|timestamp)\\b.*|timestamp(tz|_\\w+)\\b.*");
    private static final Pattern WITHOUT_ZONE =
            Pattern.compile("(date|datetime|timestamp|timestamp_ntz)(\\(\\d\\))?( without time zone)?");

    private FixEdits() {}

    static @Nullable Edit of(Fix fix, SourceFile file, Query query, Project project) {
        if (fix instanceof Fix.Alias alias) {
            return alias(alias.alias(), file);
        } else if (fix instanceof Fix.Range range) {
            return isTime(range, query, project) ? new Edit(range.filter(), range.range()) : null;
        }
        return removal(((Fix.Removal) fix).clause(), file);
    }

    private static @Nullable Edit alias(String alias, SourceFile file) {
        if (!alias.matches("[\\w$-]+")) {
            return null;
        }
        Matcher config = LEADING_CONFIG.matcher(file.text());
        if (!config.lookingAt()) {
            return new Edit(Place.startOf(file.path()), "{{ config(alias='" + alias + "') }}\n");
        }
        String gap = config.group(1).isEmpty() ? " " : config.group(1);
        return new Edit(new Place(file.path(), config.end(), config.end()), "alias='" + alias + "'," + gap);
    }

    /** Anything else after the clause may be a LIMIT that another target renders. */
    private static @Nullable Edit removal(Place clause, SourceFile file) {
        String text = file.text();
        if (!END_OF_QUERY.matcher(text).region(clause.end(), text.length()).lookingAt()) {
            return null;
        }
        int start = clause.start();
        while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t')) {
            start--;
        }
        boolean startsLine = start > 0 && text.charAt(start - 1) == '\n';
        boolean endsLine = clause.end() == text.length() || text.charAt(clause.end()) == '\n';
        return new Edit(
                new Place(file.path(), !startsLine ? start : endsLine ? start - 1 : clause.start(), clause.end()), "");
    }

    private static boolean isTime(Fix.Range range, Query query, Project project) {
        Node table = project.node(query, range.table());
        String type = table == null ? null : table.described().types().get(range.column());
        if (project.target(query).warehouse().dateRanges() == DateRanges.WITHOUT_ZONES) {
            return type != null && WITHOUT_ZONE.matcher(type).matches();
        }
        return type == null ? range.isLayoutKey() : TIME.matcher(type).matches();
    }
}
