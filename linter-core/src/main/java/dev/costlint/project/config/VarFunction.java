package dev.costlint.project.config;

import dev.costlint.jinja.render.Template;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.modules.Modules;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.source.Placeholder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code var}, for one render. A var that is not set and has no default is an unknown. */
public final class VarFunction implements Callable, HostObject {
    private final Function<String, @Nullable Yaml> vars;
    private final boolean rendersStrings;
    private final Runnable onAssumption;
    private final Map<String, Object> values = new HashMap<>();

    /** In a model a string is rendered when it is read, so that it can hold a {@code ref}. In YAML it is not. */
    public VarFunction(Function<String, @Nullable Yaml> vars, boolean rendersStrings, Runnable onAssumption) {
        this.vars = vars;
        this.rendersStrings = rendersStrings;
        this.onAssumption = onAssumption;
    }

    @Override
    public Object call(Call call) {
        onAssumption.run();
        Object wanted = call.require(0, "var_name");
        if (wanted instanceof Unknown) {
            return wanted;
        }
        String name = Values.str(wanted);
        Yaml found = vars.apply(name);
        if (found == null) {
            return call.get(1, "default", Unknown.of(Placeholder.UNKNOWN, "the var " + name));
        }
        Object value = values.computeIfAbsent(
                name, unused -> JavaValues.toValue(found.convert(Yaml.Scalar::value, Yaml.Scalar::value)));
        if (rendersStrings && found instanceof Yaml.Scalar scalar && scalar.isDate()) {
            return call.render().call(dateParser(), call.place(), List.of(value), Map.of());
        }
        if (rendersStrings && value instanceof String text && Template.hasJinja(text)) {
            // At the call, so that what is found in the text is reported in the model that reads it.
            return call.render().renderString(text, call.place());
        }
        return value;
    }

    /** Returns {@code datetime.date.fromisoformat}. */
    private static Object dateParser() {
        Object found = Modules.of(null);
        for (String name : List.of("datetime", "date", "fromisoformat")) {
            found = Objects.requireNonNull(((HostObject) found).attribute(name));
        }
        return found;
    }

    @Override
    public String typeName() {
        return "Var";
    }

    @Override
    public @Nullable Object attribute(String name) {
        if (!name.equals("has_var")) {
            return null;
        }
        onAssumption.run();
        return (Callable) call -> vars.apply(Values.str(call.require(0, "var_name"))) != null;
    }
}
