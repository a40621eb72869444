package dev.costlint.project;

import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * One key of a node's merged config.
 *
 * @param value a String, Long, Double, Boolean, List, Map with String keys, or null. An unknown value is a string
 *     that holds a placeholder
 * @param place where it was last set: the YAML key, or the {@code config()} call
 * @param projectWide whether it was set for every model of the project, and so says nothing about this one
 */
public record Setting(@Nullable Object value, Place place, boolean projectWide) {}
