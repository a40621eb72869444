package dev.costlint.project.relations;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** {@code api.Column}. */
public record ColumnClass(Habits habits) implements HostObject, Callable {
    @Override
    public String typeName() {
        return "type";
    }

    @Override
    public Object call(Call call) {
        return new Column(habits, Values.str(call.require(0, "column")), Part.nameOf(call.get(1, "dtype")));
    }

    @Override
    public @Nullable Object attribute(String name) {
        Callable method = switch (name) {
            case "translate_type" -> call -> translated(call.require(0, "dtype"));
            case "create" ->
                call -> new Column(
                        habits,
                        Values.str(call.require(0, "name")),
                        Values.str(translated(call.require(1, "label_or_dtype"))));
            case "from_description" ->
                call -> new Column(
                        habits, Values.str(call.require(0, "name")), Values.str(call.require(1, "raw_data_type")));
            case "string_type" ->
                call -> String.format(Locale.ROOT, habits.types().string(), Values.str(call.require(0, "size")));
            case "numeric_type" -> this::numericType;
            default -> null;
        };
        return method;
    }

    private Object translated(Object type) {
        return type instanceof Unknown ? type : habits.translateType(Values.str(type));
    }

    private Object numericType(Call call) {
        String type = Values.str(call.require(0, "dtype"));
        Object precision = call.given(1, "precision");
        Object scale = call.given(2, "scale");
        return precision == null || scale == null
                ? type
                : String.format(Locale.ROOT, habits.types().numeric(), type, Values.str(precision), Values.str(scale));
    }
}
