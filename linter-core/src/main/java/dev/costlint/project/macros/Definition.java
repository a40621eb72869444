package dev.costlint.project.macros;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Block;
import dev.costlint.jinja.render.Macro;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * A macro, or the fault that keeps it from being parsed.
 *
 * @param place its whole block
 */
public record Definition(
        String name,
        Place place,
        @Nullable Macro macro,
        @Nullable TemplateException fault) {
    static Definition parse(SourceFile file, Block block) {
        try {
            return new Definition(block.name(), block.place(), Macro.parse(file, block), null);
        } catch (TemplateException fault) {
            return new Definition(block.name(), block.place(), null, fault);
        }
    }
}
