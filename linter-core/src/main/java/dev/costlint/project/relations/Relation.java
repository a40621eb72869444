package dev.costlint.project.relations;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A relation as a template sees it.
 *
 * @param parts its database, schema and identifier
 * @param origin what it was made from
 */
public record Relation(
        Habits habits, List<Part> parts, @Nullable String type, Origin origin) implements HostObject {
    /**
     * What a relation stands for.
     *
     * @param external what is printed in place of its name: a DuckDB source's file
     * @param batchColumn where a microbatch model reads it, its event time
     */
    public record Origin(
            @Nullable NodeId node,
            @Nullable String external,
            @Nullable String batchColumn) {
        public static final Origin NONE = new Origin(null, null, null);
    }

    /** Returns a relation that is quoted as the adapter does, except where a {@code quoting} block says. */
    public static Relation of(
            Habits habits,
            @Nullable String database,
            @Nullable String schema,
            @Nullable String identifier,
            Map<String, Boolean> quoting) {
        boolean usual = habits.naming().quotesByDefault();
        return new Relation(
                habits,
                List.of(
                        new Part(database, habits.naming().hasDatabase(), quoting.getOrDefault("database", usual)),
                        new Part(schema, true, quoting.getOrDefault("schema", usual)),
                        new Part(identifier, true, quoting.getOrDefault("identifier", usual))),
                null,
                Origin.NONE);
    }

    /** Returns a name with no database and no quotes. */
    public static Relation plain(Habits habits, @Nullable String schema, String identifier) {
        return of(habits, null, schema, identifier, Map.of("schema", false, "identifier", false));
    }

    public static String cteName(String identifier) {
        return "__dbt__cte__" + identifier;
    }

    public @Nullable String database() {
        return parts.get(0).name();
    }

    public @Nullable String schema() {
        return parts.get(1).name();
    }

    public @Nullable String identifier() {
        return parts.get(2).name();
    }

    public Relation from(Origin other) {
        return new Relation(habits, parts, type, other);
    }

    public Relation typed(@Nullable String other) {
        return new Relation(habits, parts, other, origin);
    }

    /** Returns it with another database, schema or identifier. */
    public Relation with(String key, @Nullable String name) {
        return changed(Dict.of(Map.of(key, None.VALUE)), (part, unused) -> part.named(name));
    }

    /** Returns what a reader of an ephemeral model with this relation names. */
    public Relation asCte() {
        return plain(habits, null, cteName(String.valueOf(identifier())))
                .typed("cte")
                .from(origin);
    }

    public RelationName name() {
        return new RelationName(
                parts.get(0).included() ? database() : null, schema(), String.valueOf(identifier()), render());
    }

    public String render() {
        if (origin.external() != null) {
            return origin.external();
        }
        StringJoiner printed = new StringJoiner(".");
        for (Part part : parts) {
            if (part.included() && part.name() != null) {
                printed.add(part.quoted() ? habits.quote(part.name()) : part.name());
            }
        }
        Ledger.spend(printed.length() / Limits.CHARACTERS_PER_STEP);
        return habits.has(Habits.Quirk.LOWER_CASE_RELATIONS)
                ? printed.toString().toLowerCase(Locale.ROOT)
                : printed.toString();
    }

    @Override
    public String text() {
        String column = origin.batchColumn();
        return column == null ? render() : habits.batchOf(render(), String.valueOf(identifier()), column);
    }

    @Override
    public String repr() {
        return "<Relation " + render() + ">";
    }

    @Override
    public String typeName() {
        return "Relation";
    }

    @Override
    public boolean isMapping() {
        return true;
    }

    @Override
    public boolean isEqualTo(Object other) {
        return other instanceof Relation relation
                && parts.equals(relation.parts)
                && Objects.equals(type, relation.type);
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "database", "project", "catalog" -> JavaValues.toValue(database());
            case "schema", "dataset" -> JavaValues.toValue(schema());
            case "identifier", "table", "name" -> JavaValues.toValue(identifier());
            case "type" -> JavaValues.toValue(type);
            case "is_table", "is_view", "is_cte", "is_materialized_view", "is_dynamic_table" ->
                name.substring(3).equals(type);
            case "path" -> byKey(part -> JavaValues.toValue(part.name()));
            case "quote_policy" -> byKey(Part::quoted);
            case "include_policy" -> byKey(Part::included);
            case "quote_character" -> String.valueOf(habits.naming().quote());
            case "metadata" -> Dict.of(Map.of("type", typeName()));
            default -> method(name);
        };
    }

    private @Nullable Callable method(String name) {
        return switch (name) {
            case "render", "render_limited" -> call -> render();
            case "__str__" -> call -> text();
            case "render_pure" ->
                call -> changed(byKey(part -> false), Relation::requoted).render();
            case "quoted" -> call -> habits.quote(Values.str(call.require(0, "identifier")));
            case "get" ->
                call -> Objects.requireNonNullElse(
                        attribute(Values.str(call.require(0, "key"))), call.get(1, "default", None.VALUE));
            case "include" -> call -> changed(arguments(call), Relation::reincluded);
            case "quote" -> call -> changed(arguments(call), Relation::requoted);
            case "replace_path" -> call -> changed(arguments(call), Relation::renamed);
            case "without_identifier" -> call -> with("identifier", null);
            case "incorporate", "replace" -> this::incorporate;
            case "matches" -> this::matches;
            case "information_schema", "information_schema_only" -> this::informationSchema;
            default -> RelationClass.method(habits, name);
        };
    }

    /** Returns it with the path, policies and type among a call's keywords. */
    Relation incorporate(Call call) {
        Map<String, Object> given = call.keywords();
        return changed(given.get("path"), Relation::renamed)
                .changed(given.get("quote_policy"), Relation::requoted)
                .changed(given.get("include_policy"), Relation::reincluded)
                .typed(given.containsKey("type") ? Part.nameOf(given.get("type")) : type);
    }

    private Object matches(Call call) {
        for (int i = 0; i < parts.size(); i++) {
            String wanted = Part.nameOf(call.given(i, Part.KEYS.get(i)));
            if (wanted != null && !wanted.equalsIgnoreCase(parts.get(i).name())) {
                return false;
            }
        }
        return true;
    }

    private Object informationSchema(Call call) {
        boolean perSchema = habits.has(Habits.Quirk.INFORMATION_SCHEMA_PER_SCHEMA) && schema() != null;
        Part views = new Part(
                (perSchema ? habits.quote(String.valueOf(schema())) + "." : "") + "INFORMATION_SCHEMA", true, false);
        Part view = new Part(Part.nameOf(call.given(0, "view_name")), true, false);
        return new Relation(habits, List.of(parts.get(0), views, view), "view", Origin.NONE);
    }

    private Dict byKey(Function<Part, Object> value) {
        Dict dict = new Dict();
        for (int i = 0; i < parts.size(); i++) {
            dict.put(Part.KEYS.get(i), value.apply(parts.get(i)));
        }
        return dict;
    }

    private static Dict arguments(Call call) {
        Dict dict = new Dict();
        for (int i = 0; i < Part.KEYS.size(); i++) {
            Object value = call.get(i, Part.KEYS.get(i));
            if (value != null) {
                dict.put(Part.KEYS.get(i), value);
            }
        }
        return dict;
    }

    private Relation changed(@Nullable Object byKey, BiFunction<Part, Object, Part> change) {
        if (!(byKey instanceof Dict dict)) {
            return this;
        }
        List<Part> changed = new ArrayList<>(parts);
        for (int i = 0; i < parts.size(); i++) {
            Object value = dict.get(Part.KEYS.get(i));
            if (value != null) {
                changed.set(i, change.apply(parts.get(i), value));
            }
        }
        boolean sameTable = Objects.equals(changed.get(2).name(), identifier());
        return new Relation(habits, changed, type, sameTable ? origin : Origin.NONE);
    }

    private static Part renamed(Part part, Object name) {
        return part.named(Part.nameOf(name));
    }

    private static Part requoted(Part part, Object quoted) {
        return quoted instanceof None ? part : new Part(part.name(), part.included(), Values.truth(quoted));
    }

    private static Part reincluded(Part part, Object included) {
        return included instanceof None ? part : new Part(part.name(), Values.truth(included), part.quoted());
    }
}
