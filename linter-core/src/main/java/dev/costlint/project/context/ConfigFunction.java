package dev.costlint.project.context;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.Setting;
import dev.costlint.project.config.ConfigEntry;
import dev.costlint.project.values.LazyMapping;
import dev.costlint.project.values.PlainValues;
import dev.costlint.source.Placeholder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code config}, which sets only in the parse pass and answers only after it. */
record ConfigFunction(Context context) implements HostObject, Callable {
    @Override
    public String typeName() {
        return "Config";
    }

    @Override
    public Object call(Call call) {
        if (context.execution != null) {
            return "";
        }
        Object first = call.get(0, "");
        if (call.positional().size() + (call.keywords().isEmpty() ? 0 : 1) != 1
                || (first != null && Values.isString(first))) {
            throw Failure.error("config takes either keyword arguments or one dict");
        }
        call.keywords().forEach((key, value) -> set(key, value, call));
        if ((first instanceof LazyMapping lazy ? lazy.toDict() : first) instanceof Dict dict) {
            dict.entries().forEach(entry -> set(Values.str(entry.key()), entry.value(), call));
        }
        return "";
    }

    void set(String key, Object value, Call call) {
        if (context.execution == null) {
            // A guessed branch must not hide a model.
            boolean guessed = key.equals("enabled") && PlainValues.isGuessed(context.renderer());
            Setting setting = new Setting(
                    guessed ? Placeholder.UNKNOWN.word() : PlainValues.of(value), Trail.outerSite(call), false);
            context.trail.add(new ConfigEntry(
                    ConfigEntry.canonical(key, context.profile.warehouse()), setting, !context.isCertain()));
        }
    }

    @Override
    public @Nullable Object attribute(String name) {
        Callable method = switch (name) {
            case "get", "require", "meta_get", "meta_require" ->
                call -> context.execution == null ? "" : read(call, name.startsWith("meta"), name.endsWith("require"));
            case "set" ->
                call -> {
                    set(Values.str(call.require(0, "name")), call.require(1, "value"), call);
                    return "";
                };
            case "persist_relation_docs" -> call -> persists("relation");
            case "persist_column_docs" -> call -> persists("columns");
            default -> null;
        };
        return name.equals("model") ? NodeValues.of(context, context.node) : method;
    }

    private Object read(Call call, boolean inMeta, boolean required) {
        String key = Values.str(call.require(0, "name"));
        Map<?, ?> meta = context.node.config().mapping("meta");
        Object value = !inMeta
                ? NodeValues.setting(context.node, key)
                : meta.containsKey(key) ? PlainValues.toValue(meta.get(key), "the meta key " + key) : null;
        if (value == null && required) {
            throw Failure.error("the config `" + key + "` is required, but is not set");
        }
        return value != null ? value : call.get(1, "default", None.VALUE);
    }

    private boolean persists(String what) {
        return context.execution != null
                && Boolean.TRUE.equals(
                        context.node.config().mapping("persist_docs").get(what));
    }
}
