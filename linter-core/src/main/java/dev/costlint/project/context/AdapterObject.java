package dev.costlint.project.context;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.relations.ColumnClass;
import dev.costlint.project.relations.Habits;
import dev.costlint.project.relations.RelationClass;
import dev.costlint.project.values.Attributes;
import org.jspecify.annotations.Nullable;

/** {@code adapter}. Any method that is not known here asks the warehouse. */
record AdapterObject(Context context) implements HostObject {
    @Override
    public String typeName() {
        return "DatabaseWrapper";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "Relation" -> new RelationClass(context.habits);
            case "Column" -> new ColumnClass(context.habits);
            case "behavior" -> new Attributes("Behavior", flag -> new FlagOff());
            case "config" -> context.introspection.ask("`adapter.config`");
            default -> method(name);
        };
    }

    private Callable method(String name) {
        Introspection introspection = context.introspection;
        return switch (name) {
            case "dispatch" -> context.namespaces::dispatch;
            case "type" -> call -> type();
            case "quote" -> call -> quote(call.require(0, "identifier"));
            case "quote_as_configured" -> this::quoteAsConfigured;
            case "has_dbr_capability" -> call -> true;
            case "compare_dbr_version" -> call -> 1L;
            case "get_relation" -> introspection::getRelation;
            case "load_relation" -> introspection::loadRelation;
            case "get_columns_in_relation" -> introspection::columns;
            case "execute", "add_query" ->
                call -> {
                    Object result = introspection.run(call.require(0, "sql"), call);
                    return Tuple.of(result, result);
                };
            case "commit", "create_schema", "drop_schema", "drop_relation", "truncate_relation", "rename_relation" ->
                call -> "";
            default -> call -> introspection.ask("`adapter." + name + "`");
        };
    }

    private String type() {
        if (!context.profile.warehouse().isKnown()) {
            context.assume();
        }
        return context.profile.type();
    }

    private Object quote(Object name) {
        String text = Values.str(name);
        boolean quoted = context.habits.has(Habits.Quirk.QUOTES_ONCE)
                && text.length() > 1
                && text.startsWith("`")
                && text.endsWith("`");
        return quoted ? text : context.habits.quote(text);
    }

    private Object quoteAsConfigured(Call call) {
        Object name = call.require(0, "identifier");
        String part = Values.str(call.require(1, "quote_key"));
        return context.conventions
                        .quoting()
                        .getOrDefault(part, context.habits.naming().quotesByDefault())
                ? quote(name)
                : name;
    }

    /** One of the adapter's behaviour flags, which are off unless a project opts in. */
    private record FlagOff() implements HostObject {
        @Override
        public String typeName() {
            return "BehaviorFlag";
        }

        @Override
        public boolean truth() {
            return false;
        }

        @Override
        public @Nullable Object attribute(String name) {
            return (name.equals("no_warn") || name.equals("setting")) ? false : null;
        }
    }
}
