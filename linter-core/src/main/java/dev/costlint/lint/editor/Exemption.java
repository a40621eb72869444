package dev.costlint.lint.editor;

import dev.costlint.jinja.render.Template;
import dev.costlint.lint.Diagnostic;
import dev.costlint.source.SourceFile;

/** A comment that hides a finding, to insert at an offset, in two halves between which its reason goes. */
public record Exemption(int offset, String opening, String closing) {
    public static Exemption hiding(Diagnostic diagnostic, SourceFile file) {
        String words = "costlint: ignore[" + diagnostic.finding().rule() + "] ";
        int line = diagnostic.location().line();
        int start = file.lineStart(line);
        String text = file.lineText(line);
        String indent = text.substring(0, text.length() - text.stripLeading().length());
        if (file.path().endsWith(".yml")
                || file.path().endsWith(".yaml")
                || file.path().endsWith(".py")) {
            return new Exemption(start, indent + "# " + words, "\n");
        }
        if (!Template.hasJinja(file.text())) {
            return new Exemption(start, indent + "-- " + words, "\n");
        }
        // A SQL comment would swallow the next line where a tag trims the line break between them.
        return Tags.isInside(file, start)
                ? new Exemption(diagnostic.finding().place().start(), "{# " + words, " #}")
                : new Exemption(start, indent + "{# " + words, " #}\n");
    }
}
