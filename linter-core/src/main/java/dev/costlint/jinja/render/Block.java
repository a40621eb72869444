package dev.costlint.jinja.render;

import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.List;

/**
 * A top-level block of a file. As in dbt, each is parsed alone, by {@link Macro#parse} or by {@link
 * Template#parse(SourceFile, Place)} on its body, so that a fault in one does not spoil the others.
 *
 * @param name as written, so that of a test has no {@code test_} before it
 * @param place from the start of the opening tag to the end of the closing one
 * @param body what is between the two tags, less the white space that they trim
 */
public record Block(Kind kind, String name, Place namePlace, Place place, Place body) {
    public enum Kind {
        MACRO,
        TEST,
        MATERIALIZATION,
        SNAPSHOT,
        DOCS
    }

    /**
     * Returns a file's blocks in order, cheaply: it parses no expression, builds no tree and never fails. A block that
     * is not closed runs to the end of the file.
     */
    public static List<Block> scan(SourceFile file) {
        return new Outline(file).blocks();
    }

    /** Returns whether it has its closing tag. */
    public boolean isClosed() {
        return body.end() < place.end();
    }
}
