package dev.costlint.jinja.render;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.syntax.Source;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A macro as a value. One from {@link #parse} sees only its arguments and the globals, and threads may share it. */
public final class Macro implements Callable, HostObject {
    private final MacroTag tag;
    private final @Nullable Scope closure;

    Macro(MacroTag tag, @Nullable Scope closure) {
        this.tag = tag;
        this.closure = closure;
    }

    /** Parses a macro, test or materialization block, or throws {@code TemplateException}. */
    public static Macro parse(SourceFile file, Block block) {
        Compiler.Result compiled = Compiler.compile(
                Source.of(file), block.place().start(), block.place().end());
        return new Macro((MacroTag) compiled.statements().get(0), null);
    }

    public String name() {
        return tag.macroName;
    }

    /** Returns its opening tag. */
    public Place place() {
        return tag.place;
    }

    public List<String> parameters() {
        return tag.signature.names();
    }

    @Override
    public String typeName() {
        return "Macro";
    }

    @Override
    public @Nullable Object attribute(String attribute) {
        return switch (attribute) {
            case "name" -> name();
            case "arguments" -> new Tuple(List.copyOf(parameters()));
            default -> null;
        };
    }

    @Override
    public String text() {
        return "<Macro '" + name() + "'>";
    }

    /** Returns what it passes to {@code return}, or else its output. */
    @Override
    public Object call(Call call) {
        Machine machine = ((Renderer) call.render()).machine;
        return machine.called(() -> run(machine, call));
    }

    private Object run(Machine machine, Call call) {
        Scope scope = new Scope(tag.place.path(), this, closure);
        tag.signature.bind(name(), call, scope, machine);
        try {
            Text output = machine.capture(tag.body(), scope, new Frame.MacroCall(machine.frame, call.place(), name()));
            return machine.jump == Machine.Jump.RETURN ? machine.returned : output;
        } catch (Returned returned) {
            return returned.value;
        } finally {
            machine.jump = null;
            machine.place = call.place();
        }
    }
}
