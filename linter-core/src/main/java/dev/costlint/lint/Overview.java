package dev.costlint.lint;

import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import java.util.List;
import java.util.Map;

/**
 * A project as a whole.
 *
 * @param renames the models that were renamed since the revision that it is compared with
 * @param guesses for each missing package's namespace, how many checked models call it
 */
public record Overview(Declarations declarations, Graph graph, List<Rename> renames, Map<String, Integer> guesses) {
    public record Rename(Node before, Node after) {}
}
