package dev.costlint.lint;

import dev.costlint.lint.relations.Claims;
import dev.costlint.lint.relations.Orphan;
import dev.costlint.project.Declarations;
import dev.costlint.project.Destination;
import java.util.List;
import java.util.Map;

/**
 * A project as a whole.
 *
 * @param orphans the relations that were left behind since the revision that it is compared with
 * @param guesses for each missing package's namespace, how many checked models call it
 */
public record Overview(
        Declarations declarations,
        Graph graph,
        Destination destination,
        Claims claims,
        List<Orphan> orphans,
        Map<String, Integer> guesses) {}
