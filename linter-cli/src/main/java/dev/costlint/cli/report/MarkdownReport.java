package dev.costlint.cli.report;

import com.google.common.base.Ascii;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Report;
import dev.costlint.lint.Severity;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A pull-request comment: the most severe findings first, as many as fit. */
public record MarkdownReport(UnaryOperator<String> paths) {
    /** GitHub takes 65,536 characters, and a job may add a few of its own. */
    private static final int MOST_BYTES = 60_000;

    private static final int LONGEST_LINE = 2_000;
    private static final Pattern CODE_OR_MARK = Pattern.compile("`([^`]+)`|[\\\\`*_\\[\\]<>&|~$@#!]");

    public void write(Report report, Writer out) throws IOException {
        List<Fault> faults = Fault.of(report);
        StringBuilder text = new StringBuilder("### costlint: " + Phrases.tally(faults) + " in "
                + Phrases.count(report.coverage().size(), "model") + "\n\n");
        Phrases.remarks(report).forEach(remark -> text.append(escaped(remark)).append("\n\n"));
        int bytes = size(text);
        for (int shown = 0; shown < faults.size(); shown++) {
            String item = item(faults.get(shown));
            bytes += size(item);
            if (bytes > MOST_BYTES) {
                text.append("\nAnd ").append(faults.size() - shown).append(" more, which `costlint check` lists.\n");
                break;
            }
            text.append(item);
        }
        out.append(text);
    }

    private static int size(CharSequence text) {
        return text.toString().getBytes(StandardCharsets.UTF_8).length;
    }

    private String item(Fault fault) {
        Diagnostic first = fault.first();
        List<String> lines =
                new ArrayList<>(Phrases.inFull(first, paths).lines().toList());
        if (fault.spread() != null) {
            lines.add(1, "note: " + fault.spread());
        }
        String title = "- **" + fault.severity().word() + "** "
                + code(first.finding().rule()) + " " + code(first.location().words(paths)) + ": ";
        return lines.stream()
                .limit(fault.severity() == Severity.INFO ? 1 : lines.size())
                .map(MarkdownReport::escaped)
                .collect(Collectors.joining("\n  - ", title, "\n"));
    }

    /** Keeps what is in backticks as code, and takes the meaning from all else: no link, tag, mention or emphasis. */
    private static String escaped(String text) {
        return CODE_OR_MARK
                .matcher(Ascii.truncate(text, LONGEST_LINE, "..."))
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) != null ? code(found.group(1)) : entity(found.group())));
    }

    /** A backslash does not stop a mention or a reference to an issue, but a space with no width does. */
    private static String entity(String mark) {
        return switch (mark) {
            case "<" -> "&lt;";
            case ">" -> "&gt;";
            case "&" -> "&amp;";
            case "@", "#" -> mark + "&#8203;";
            default -> "\\" + mark;
        };
    }

    private static String code(String text) {
        String fence = "`";
        while (text.contains(fence)) {
            fence += "`";
        }
        String pad = fence.length() > 1 ? " " : "";
        return fence + pad + Ink.plain(text) + pad + fence;
    }
}
