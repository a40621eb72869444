package dev.costlint.cli.report;

import com.google.common.base.Strings;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Location;
import java.util.function.UnaryOperator;

/** Draws the source lines of a finding and of its related places. */
final class Excerpt {
    /** Of a longer line, only the part at the finding is shown. */
    private static final int WIDTH = 140;

    private final Diagnostic diagnostic;
    private final UnaryOperator<String> paths;
    private final Ink ink;
    private final int digits;
    private final StringBuilder text = new StringBuilder();

    Excerpt(Diagnostic diagnostic, UnaryOperator<String> paths, Ink ink) {
        this.diagnostic = diagnostic;
        this.paths = paths;
        this.ink = ink;
        int last = diagnostic.related().stream()
                .mapToInt(related -> related.location().line())
                .reduce(diagnostic.location().line(), Math::max);
        this.digits = Integer.toString(last).length();
    }

    String draw() {
        Location at = diagnostic.location();
        open("-->", at);
        mark(
                at,
                '^',
                diagnostic.cause() == null ? diagnostic.finding().label() : "",
                Ink.of(diagnostic.finding().severity()));
        String path = at.path();
        for (Diagnostic.Related related : diagnostic.related()) {
            if (!related.location().path().equals(path)) {
                open(":::", related.location());
                path = related.location().path();
            }
            mark(related.location(), '-', related.message(), Ink.MARGIN);
        }
        return text.toString();
    }

    /** Returns a line that follows the excerpt, such as a note. */
    String footer(String kind, String words) {
        return ink.paint(Ink.MARGIN, " ".repeat(digits + 1) + "=") + " " + ink.paint(Ink.BOLD, kind) + ": "
                + Ink.plain(words) + "\n";
    }

    private void open(String arrow, Location at) {
        text.append(ink.paint(Ink.MARGIN, " ".repeat(digits) + arrow))
                .append(' ')
                .append(Ink.plain(at.words(paths)))
                .append('\n');
        if (!at.text().isEmpty()) {
            text.append(margin("")).append('\n');
        }
    }

    private void mark(Location at, char mark, String label, String style) {
        String line = at.text().stripTrailing();
        if (line.isEmpty()) {
            return;
        }
        int start = Math.min(at.column() - 1, line.length() - 1);
        int from = line.length() <= WIDTH || start < WIDTH / 2 ? 0 : start - WIDTH / 4;
        int to = Math.min(line.length(), from + WIDTH);
        int end = at.endLine() == at.line() ? Math.min(at.endColumn() - 1, to) : to;
        String lead = from > 0 ? "..." : "";
        text.append(margin(Integer.toString(at.line())))
                .append(' ')
                .append(lead)
                .append(Ink.plain(line.substring(from, to)))
                .append(to < line.length() ? "...\n" : "\n");
        String marks = String.valueOf(mark).repeat(Math.max(1, end - start)) + (label.isEmpty() ? "" : " " + label);
        text.append(margin(""))
                .append(" ".repeat(1 + lead.length() + start - from))
                .append(ink.paint(style, marks))
                .append('\n');
    }

    private String margin(String number) {
        return ink.paint(Ink.MARGIN, Strings.padStart(number, digits, ' ') + " |");
    }
}
