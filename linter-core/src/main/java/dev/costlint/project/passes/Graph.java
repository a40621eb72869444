package dev.costlint.project.passes;

import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import java.util.Map;

/**
 * The declared nodes, joined.
 *
 * @param declarations all of it, as callers want it
 */
record Graph(Declarations declarations, Map<NodeId, Node> nodes) {}
