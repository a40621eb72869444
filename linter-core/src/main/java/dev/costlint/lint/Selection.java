package dev.costlint.lint;

import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import dev.costlint.source.FilePaths;
import java.util.List;

/**
 * The files and folders of a project that were asked for.
 *
 * @param paths absolute
 */
public record Selection(List<String> paths) {
    public boolean includes(String file) {
        return paths.stream().anyMatch(path -> FilePaths.isWithin(file, path));
    }

    /** Returns the project's own models and snapshots here: the enabled ones, and any whose very file is named. */
    public List<Node> nodes(Declarations declarations) {
        return declarations.nodes().stream()
                .filter(node -> has(node)
                        && (node.enabled() || paths.contains(node.place().path())))
                .toList();
    }

    boolean has(Node node) {
        return node.hasSql() && !node.installed() && includes(node.place().path());
    }
}
