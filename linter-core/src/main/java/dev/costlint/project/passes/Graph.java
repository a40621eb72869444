package dev.costlint.project.passes;

import dev.costlint.project.Declarations;
import dev.costlint.project.Node;
import dev.costlint.project.NodeId;
import java.util.Map;

/** The declared nodes, joined: in order, and by id. */
record Graph(Declarations declarations, Map<NodeId, Node> nodes) {}
