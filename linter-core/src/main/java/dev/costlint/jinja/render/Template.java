package dev.costlint.jinja.render;

import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;

/** A parsed template. It is immutable, and threads may share it. Parsing throws {@code TemplateException}. */
public final class Template {
    private Template() {}

    public static Template parse(SourceFile file) {
        return parse(file, new Place(file.path(), 0, file.text().length()));
    }

    /** Parses a range of a file, such as the body of a snapshot, as if it were the whole. */
    public static Template parse(SourceFile file, Place range) {
        throw new UnsupportedOperationException();
    }

    /** Parses a string that stands in no file exactly so, such as a YAML value. All of it is said to be at a place. */
    public static Template parse(String text, Place place) {
        throw new UnsupportedOperationException();
    }

    /** Returns whether a text has any tag, expression or comment. */
    public static boolean hasJinja(String text) {
        throw new UnsupportedOperationException();
    }

    /** Loads Jinjava, which the first parse otherwise waits for. Call it early, on a thread with nothing else to do. */
    public static void warmUp() {
        throw new UnsupportedOperationException();
    }
}
