package dev.costlint.project.relations;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Values;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code api.Relation}. */
public record RelationClass(Habits habits) implements HostObject {
    @Override
    public String typeName() {
        return "type";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "Table", "View", "CTE", "External" -> name.toLowerCase(Locale.ROOT);
            case "MaterializedView" -> "materialized_view";
            default -> method(habits, name);
        };
    }

    /** Returns a method that the class and its instances share. */
    static @Nullable Callable method(Habits habits, String name) {
        return switch (name) {
            case "create" ->
                call -> named(habits, call, Map.of())
                        .typed(Part.nameOf(call.get(3, "type")))
                        .incorporate(call);
            case "add_ephemeral_prefix" -> call -> Relation.cteName(Values.str(call.require(0, "name")));
            default -> null;
        };
    }

    /** Returns the relation that a call names by database, schema and identifier. */
    public static Relation named(Habits habits, Call call, Map<String, Boolean> quoting) {
        return Relation.of(
                habits,
                Part.nameOf(call.get(0, "database")),
                Part.nameOf(call.get(1, "schema")),
                Part.nameOf(call.get(2, "identifier")),
                quoting);
    }
}
