package dev.costlint.jinja.render;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.output.OutputNode;
import com.hubspot.jinjava.tree.output.RenderedOutputNode;
import dev.costlint.jinja.Frame;
import dev.costlint.jinja.syntax.Source;
import dev.costlint.jinja.value.Text;
import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/** The text between tags, less the white space that they trim. */
record Literal(String text, Place place, boolean exact) {
    static Literal of(Source source, int start, int end) {
        return new Literal(source.text().substring(start, end), source.place(start, end), source.whole() == null);
    }

    Text in(@Nullable Frame frame) {
        return exact ? Text.literal(text, place, frame) : Text.computed(text, place, frame);
    }

    /** Returns a node to take the place of Jinjava's, which knows neither its offset nor Python's white space. */
    Node node() {
        return new LiteralNode(this);
    }

    private static final class LiteralNode extends Node {
        private static final long serialVersionUID = 1;
        private static final OutputNode NO_TEXT = new RenderedOutputNode("");

        private final Literal literal;

        LiteralNode(Literal literal) {
            super(null, 0, 0);
            this.literal = literal;
        }

        @Override
        public OutputNode render(JinjavaInterpreter interpreter) {
            Machine machine = Interpreter.machineOf(interpreter);
            machine.ledger.charge(1);
            if (machine.output.isKept()) {
                machine.output.write(literal.in(machine.frame));
            }
            return NO_TEXT;
        }

        @Override
        public String getName() {
            return "text";
        }
    }
}
