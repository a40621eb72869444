package dev.costlint.jinja.render;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.syntax.Delimiters;
import dev.costlint.jinja.syntax.Markup;
import dev.costlint.jinja.syntax.Source;
import dev.costlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the top-level blocks of a file from its delimiters alone. */
final class Outline {
    /** Each fault may cost a search to the end of the file. */
    private static final int MAX_FAULTS = 100;

    private final Source source;
    private final Delimiters delimiters;
    private int faults;

    Outline(SourceFile file) {
        source = Source.of(file);
        delimiters = new Delimiters(source, 0, file.text().length());
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (Markup markup = next(); markup != null; markup = next()) {
            Block.Kind kind = kindOf(markup.name());
            if (kind != null) {
                blocks.add(block(kind, markup, closing(markup)));
            }
        }
        return blocks;
    }

    private static Block.@Nullable Kind kindOf(String tag) {
        return switch (tag) {
            case "macro" -> Block.Kind.MACRO;
            case "test" -> Block.Kind.TEST;
            case "materialization" -> Block.Kind.MATERIALIZATION;
            case "snapshot" -> Block.Kind.SNAPSHOT;
            case "docs" -> Block.Kind.DOCS;
            default -> null;
        };
    }

    private @Nullable Markup closing(Markup opening) {
        String endName = "end" + opening.name();
        int depth = 1;
        for (Markup markup = next(); markup != null; markup = next()) {
            if (markup.name().equals(opening.name())) {
                depth++;
            } else if (markup.name().equals(endName) && --depth == 0) {
                return markup;
            }
        }
        return null;
    }

    private Block block(Block.Kind kind, Markup opening, @Nullable Markup closing) {
        int nameStart = source.skipSpace(opening.codeStart(), opening.codeEnd());
        int nameEnd = source.skipName(nameStart, opening.codeEnd());
        int bodyEnd = closing == null ? source.text().length() : closing.start();
        int bodyStart = opening.trimsAfter() ? source.skipSpace(opening.end(), bodyEnd) : opening.end();
        return new Block(
                kind,
                source.text().substring(nameStart, nameEnd),
                source.place(nameStart, nameEnd),
                source.place(opening.start(), closing == null ? bodyEnd : closing.end()),
                source.place(
                        bodyStart,
                        closing != null && closing.trimsBefore() ? source.skipSpaceBack(bodyStart, bodyEnd) : bodyEnd));
    }

    private @Nullable Markup next() {
        while (faults < MAX_FAULTS) {
            try {
                return delimiters.next();
            } catch (TemplateException reportedWhenItsBlockIsParsed) {
                faults++;
            }
        }
        return null;
    }
}
