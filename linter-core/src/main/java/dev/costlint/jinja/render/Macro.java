package dev.costlint.jinja.render;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.List;

/** A macro as a value. One from {@link #parse} sees only its arguments and the globals, and threads may share it. */
public final class Macro implements Callable {
    private Macro() {}

    /** Parses a macro, test or materialization block, or throws {@code TemplateException}. */
    public static Macro parse(SourceFile file, Block block) {
        throw new UnsupportedOperationException();
    }

    public String name() {
        throw new UnsupportedOperationException();
    }

    /** Returns its opening tag. */
    public Place place() {
        throw new UnsupportedOperationException();
    }

    public List<String> parameters() {
        throw new UnsupportedOperationException();
    }

    /** Returns what it passes to {@code return}, or else its output. */
    @Override
    public Object call(Call call) {
        throw new UnsupportedOperationException();
    }
}
