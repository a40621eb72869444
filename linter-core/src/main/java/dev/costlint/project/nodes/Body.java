package dev.costlint.project.nodes;

import dev.costlint.project.properties.SourceTable;
import dev.costlint.source.Place;

/** What a node is made from. */
public sealed interface Body {
    /** The bodies that give SQL. */
    sealed interface Sql extends Body {}

    record SqlFile(String path) implements Sql {}

    /** The inside of a {@code snapshot} block. */
    record SqlBlock(Place range) implements Sql {}

    /** A snapshot defined in YAML, which selects all of a {@code ref} or {@code source}. */
    record SelectAll(String expression, Place place) implements Sql {}

    record Python(String path) implements Body {}

    record Csv(String path) implements Body {}

    record Source(String source, SourceTable.Location location) implements Body {}
}
