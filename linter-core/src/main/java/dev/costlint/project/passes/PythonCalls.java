package dev.costlint.project.passes;

import dev.costlint.jinja.render.Template;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Finds a Python model's calls of {@code dbt.ref}, {@code dbt.source} and {@code dbt.config}. Their arguments must be literals, which Jinja writes alike. */
final class PythonCalls {
    private static final List<String> OPENINGS = List.of("dbt.ref(", "dbt.source(", "dbt.config(");

    private PythonCalls() {}

    /** Returns each call as a template. */
    static List<Templates.Parsed> in(SourceFile file) {
        String text = file.text();
        List<Templates.Parsed> calls = new ArrayList<>();
        StringBuilder call = new StringBuilder();
        int start = -1;
        int depth = 0;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            int end = c == '#' ? endOfLine(text, at) : c == '"' || c == '\'' ? endOfString(text, at) : at + 1;
            if (start < 0 && c == 'd' && opensCall(text, at)) {
                start = at;
                end = at + "dbt.".length();
            } else if (start >= 0 && c != '#') {
                call.append(text, at, end);
                depth += c == '(' ? 1 : c == ')' ? -1 : 0;
                if (c == ')' && depth == 0) {
                    String template = "{{ " + call + " }}";
                    Place place = new Place(file.path(), start, end);
                    calls.add(Templates.parse(() -> Template.parse(template, place)));
                    call.setLength(0);
                    start = -1;
                }
            }
            at = end;
        }
        return calls;
    }

    private static boolean opensCall(String text, int at) {
        return (at == 0 || !Character.isJavaIdentifierPart(text.charAt(at - 1)))
                && OPENINGS.stream().anyMatch(opening -> text.startsWith(opening, at));
    }

    private static int endOfLine(String text, int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    private static int endOfString(String text, int start) {
        String single = text.substring(start, start + 1);
        String quote = text.startsWith(single.repeat(3), start) ? single.repeat(3) : single;
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at + quote.length(), text.length());
    }
}
