package dev.costlint.jinja.render;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.LegacyOverrides;
import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.lib.expression.ExpressionStrategy;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Jinjava's interpreter, one for each thread, which parses for a {@link Compiler} and runs for a {@link Machine}. */
final class Interpreter extends JinjavaInterpreter {
    private static final JinjavaConfig CONFIG = JinjavaConfig.newBuilder()
            .withObjectMapper(new ObjectMapper())
            .withProcessors(null)
            .withLegacyOverrides(LegacyOverrides.newBuilder()
                    .withAllowAdjacentTextNodes(true)
                    .build())
            .build();
    private static final Jinjava JINJAVA = new Jinjava(CONFIG);
    private static final ThreadLocal<Interpreter> OF_THREAD =
            ThreadLocal.withInitial(() -> new Interpreter(new Tags()));

    private final Tags tags;
    private @Nullable Machine machine;

    private Interpreter(Tags tags) {
        super(JINJAVA, tags, CONFIG);
        this.tags = tags;
    }

    static Interpreter ofThread() {
        return OF_THREAD.get();
    }

    static Machine machineOf(JinjavaInterpreter interpreter) {
        return Objects.requireNonNull(((Interpreter) interpreter).machine);
    }

    /** Sends nodes to a machine from now on, and returns the one that had them. */
    @Nullable
    Machine dispatchTo(@Nullable Machine next) {
        Machine previous = machine;
        machine = next;
        return previous;
    }

    Node parse(String masked, Compiler compiler) {
        tags.compiler = compiler;
        try {
            return parse(masked);
        } finally {
            tags.compiler = null;
        }
    }

    /** Jinjava would note the error and go on. The compiler refuses all that is known to cause one. */
    @Override
    public void addError(TemplateError error) {
        throw Objects.requireNonNull(tags.compiler).refusal(error.getMessage());
    }

    /** Hands Jinjava's tree parser a newly parsed statement for each token, in place of its stock tags. */
    private static final class Tags extends Context {
        private @Nullable Compiler compiler;

        Tags() {
            super(JINJAVA.getGlobalContext());
        }

        @Override
        public Tag getTag(String name) {
            return Objects.requireNonNull(compiler).nextTag();
        }

        @Override
        public ExpressionStrategy getExpressionStrategy() {
            return Objects.requireNonNull(compiler).nextExpression();
        }
    }
}
