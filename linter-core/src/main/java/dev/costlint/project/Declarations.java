package dev.costlint.project;

import dev.costlint.source.Place;
import java.util.List;

/**
 * All that dbt's parse pass gives.
 *
 * @param nodes every node, disabled ones too, each after its parents. An edge that closes a cycle is cut and reported
 * @param problems those of YAML, macro and other files, and of the graph; a model's own come from compiling it
 * @param missingPackages packages that are listed but not installed
 */
public record Declarations(
        String name, List<Node> nodes, List<Problem> problems, List<MissingPackage> missingPackages) {
    /** A package by its namespace, and its entry in the list of packages. */
    public record MissingPackage(String name, Place place) {}
}
