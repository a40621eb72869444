package dev.costlint.project.config;

import java.util.List;
import java.util.Map;

/**
 * What the project as a whole means to each template. It holds no places, so it outlives most edits.
 *
 * @param packages the names of the root project and of each installed package
 * @param dispatch the search order by namespace
 * @param quoting by part of a relation, where the project says
 * @param readsOtherProjects whether a ref may name a model of a project whose files are not here
 * @param loose whether there is no project, only SQL files
 */
public record Conventions(
        String rootName,
        List<String> packages,
        List<String> missingPackages,
        Map<String, List<String>> dispatch,
        Map<String, Boolean> quoting,
        boolean refsSearchOwnPackageFirst,
        boolean readsOtherProjects,
        boolean loose) {}
