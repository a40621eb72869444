package dev.costlint.project.passes;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Injects ephemeral models into the SQL of their reader. */
public final class Ephemerals {
    private Ephemerals() {}

    public static String inject(String sql, List<Map.Entry<String, String>> ctes) {
        if (ctes.isEmpty()) {
            return sql;
        }
        String injected = ctes.stream()
                .map(cte -> " " + cte.getKey() + " as (\n" + cte.getValue() + "\n)")
                .collect(Collectors.joining(", "));
        int with = afterWith(sql);
        if (with < 0) {
            int start = sql.length() - sql.stripLeading().length();
            return sql.substring(0, start) + "with" + injected + " " + sql.substring(start);
        }
        int next = sql.length() - sql.substring(with).stripLeading().length();
        int at = isWord(sql, next, "recursive") ? next + "recursive".length() : with;
        int rest = sql.length() - sql.substring(at).stripLeading().length();
        return sql.substring(0, rest) + injected + ", " + sql.substring(rest);
    }

    /** Returns the end of a {@code with} that opens the statement, after any comments, or -1. */
    private static int afterWith(String sql) {
        int at = 0;
        while (at < sql.length()) {
            String closing = sql.startsWith("/*", at)
                    ? "*/"
                    : sql.startsWith("--", at) || sql.startsWith("//", at) || sql.charAt(at) == '#' ? "\n" : null;
            if (closing != null) {
                int end = sql.indexOf(closing, at + (closing.length() == 2 ? 2 : 1));
                at = end < 0 ? sql.length() : end + closing.length();
            } else if (Character.isWhitespace(sql.charAt(at))) {
                at++;
            } else {
                break;
            }
        }
        return isWord(sql, at, "with") ? at + "with".length() : -1;
    }

    private static boolean isWord(String sql, int at, String word) {
        int end = at + word.length();
        return sql.regionMatches(true, at, word, 0, word.length())
                && (end == sql.length() || !Character.isJavaIdentifierPart(sql.charAt(end)));
    }
}
