package dev.costlint.jinja.render;

import com.hubspot.jinjava.interpret.InterpretException;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.tree.Node;
import java.util.List;

/** Nodes that run one after another. */
final class Body {
    private final Node[] nodes;

    Body(List<Node> nodes) {
        this.nodes = nodes.toArray(new Node[0]);
    }

    void run(Machine machine) {
        JinjavaInterpreter interpreter = machine.interpreter();
        try {
            for (int i = 0; i < nodes.length && machine.jump == null; i++) {
                nodes[i].render(interpreter);
            }
        } catch (InterpretException wrapped) {
            // Jinjava wraps whatever a tag throws, and the host must get its own exceptions back.
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }
}
