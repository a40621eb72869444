package dev.costlint.project.files;

import java.util.List;

/**
 * Where a package keeps its files. Paths are absolute.
 *
 * @param others the folders of tests, analyses and functions, of which only the YAML matters
 * @param templateSuffixes whether names such as {@code orders.sql.j2} count
 */
public record Folders(
        String root,
        List<String> models,
        List<String> seeds,
        List<String> snapshots,
        List<String> macros,
        List<String> others,
        boolean templateSuffixes) {}
