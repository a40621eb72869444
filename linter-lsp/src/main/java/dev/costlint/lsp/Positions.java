package dev.costlint.lsp;

import dev.costlint.lint.Location;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Translates between the protocol's positions and the engine's. Both count UTF-16 units. */
final class Positions {
    private Positions() {}

    static Position of(SourceFile file, int offset) {
        int within = Math.min(offset, file.text().length());
        return new Position(file.line(within) - 1, file.column(within) - 1);
    }

    static Range of(SourceFile file, Place place) {
        return new Range(of(file, place.start()), of(file, place.end()));
    }

    static Range of(Location at) {
        return new Range(
                new Position(at.line() - 1, at.column() - 1), new Position(at.endLine() - 1, at.endColumn() - 1));
    }

    /** A position past the end of its line, or of the file, means that end. */
    static int offset(SourceFile file, Position position) {
        int line = position.getLine() + 1;
        if (position.getLine() >= file.line(file.text().length())) {
            return file.text().length();
        }
        return file.lineStart(line)
                + Math.min(position.getCharacter(), file.lineText(line).length());
    }

    static boolean touch(Range one, Range other) {
        return !isBefore(one.getEnd(), other.getStart()) && !isBefore(other.getEnd(), one.getStart());
    }

    private static boolean isBefore(Position one, Position other) {
        return one.getLine() != other.getLine()
                ? one.getLine() < other.getLine()
                : one.getCharacter() < other.getCharacter();
    }
}
