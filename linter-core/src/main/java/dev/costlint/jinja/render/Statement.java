package dev.costlint.jinja.render;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.lib.expression.ExpressionStrategy;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.output.OutputNode;
import com.hubspot.jinjava.tree.output.RenderedOutputNode;
import com.hubspot.jinjava.tree.parse.ExpressionToken;
import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * One tag or {@code {{ }}} of a template, with its code parsed. Jinjava's node holds it and dispatches to it. It
 * writes to the render's own output, which keeps the source map, and so gives Jinjava no text.
 */
abstract class Statement implements Tag, ExpressionStrategy {
    private static final long serialVersionUID = 1;
    private static final RenderedOutputNode NO_TEXT = new RenderedOutputNode("");

    /** The whole opening tag. */
    final Place place;

    private final String name;

    Statement(Header header) {
        this.name = header.name();
        this.place = header.place();
    }

    abstract void run(Machine machine);

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public @Nullable String getEndTagName() {
        return null;
    }

    @Override
    public final String interpret(TagNode node, JinjavaInterpreter interpreter) {
        return dispatched(interpreter).getValue();
    }

    @Override
    public final OutputNode interpretOutput(TagNode node, JinjavaInterpreter interpreter) {
        return dispatched(interpreter);
    }

    @Override
    public final RenderedOutputNode interpretOutput(ExpressionToken token, JinjavaInterpreter interpreter) {
        return dispatched(interpreter);
    }

    private RenderedOutputNode dispatched(JinjavaInterpreter interpreter) {
        Interpreter.machineOf(interpreter).execute(this);
        return NO_TEXT;
    }
}
