package dev.costlint.lint.editor;

import dev.costlint.source.SourceFile;

/** Tells Jinja's code from the text around it, in a file that may be half typed. */
final class Tags {
    private Tags() {}

    static boolean isInside(SourceFile file, int offset) {
        String before = file.text().substring(0, offset);
        return Math.max(before.lastIndexOf("{{"), before.lastIndexOf("{%"))
                > Math.max(before.lastIndexOf("}}"), before.lastIndexOf("%}"));
    }
}
