package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions that every jinja2 template has. */
public final class Globals {
    private Globals() {}

    public static @Nullable Callable find(String name) {
        return switch (name) {
            case "range" -> Unknowns.passing(Range::of);
            case "dict" -> call -> Objects.requireNonNullElseGet(Unknown.among(call.positional()), () -> dict(call));
            case "namespace" -> call -> new Namespace(dict(call));
            case "cycler" -> Cycler::new;
            case "joiner" -> call -> new Joiner(call.get(0, "sep", ", "));
            case "lipsum" ->
                call -> {
                    throw Failure.unsupported("'lipsum' is not supported");
                };
            default -> null;
        };
    }

    private static Dict dict(Call call) {
        Dict dict = new Dict();
        DictMethods.update(dict, call);
        return dict;
    }

    private static final class Cycler implements HostObject {
        private final List<Object> items;
        private int position;

        Cycler(Call call) {
            items = call.positional();
            if (items.isEmpty()) {
                throw Failure.error("a cycler needs at least one item");
            }
        }

        @Override
        public String typeName() {
            return "Cycler";
        }

        @Override
        public @Nullable Object attribute(String name) {
            return switch (name) {
                case "current" -> items.get(position);
                case "next" ->
                    (Callable) call -> {
                        Object current = items.get(position);
                        position = (position + 1) % items.size();
                        return current;
                    };
                case "reset" ->
                    (Callable) call -> {
                        position = 0;
                        return None.VALUE;
                    };
                default -> null;
            };
        }
    }

    private static final class Joiner implements Callable {
        private final Object separator;
        private boolean used;

        Joiner(Object separator) {
            this.separator = separator;
        }

        @Override
        public Object call(Call call) {
            Object result = used ? separator : "";
            used = true;
            return result;
        }
    }
}
