package dev.costlint.analysis;

import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * Where a model's owner would edit.
 *
 * @param place in the model's own file: the SQL itself, or the call that wrote it
 * @param inMacro the text in a macro of the project or a package, where that is what was written
 */
public record Site(Place place, @Nullable Place inMacro) {}
