package dev.costlint.project.relations;

import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A column as a template sees it. What depends on a type that nothing declares is unknown. */
public record Column(Habits habits, String name, @Nullable String type) implements HostObject {
    private static final Set<String> STRINGS =
            Set.of("text", "character varying", "character", "varchar", "string", "char");
    private static final Set<String> INTEGERS =
            Set.of("smallint", "integer", "bigint", "int", "int2", "int4", "int8", "int64");
    private static final Set<String> FLOATS =
            Set.of("real", "float", "float4", "float8", "float64", "double", "double precision");
    private static final Set<String> NUMERICS = Set.of("numeric", "decimal", "number", "bignumeric");

    @Override
    public String typeName() {
        return "Column";
    }

    @Override
    public String text() {
        return "<Column " + name + ">";
    }

    @Override
    public @Nullable Object attribute(String attribute) {
        return switch (attribute) {
            case "name", "column" -> name;
            case "quoted" -> habits.quote(name);
            case "data_type", "expanded_data_type" -> type == null ? unknownType() : type;
            case "dtype" -> type == null ? unknownType() : bareType(type);
            case "is_string" -> isAmong(List.of(STRINGS));
            case "is_integer" -> isAmong(List.of(INTEGERS));
            case "is_float" -> isAmong(List.of(FLOATS));
            case "is_numeric" -> isAmong(List.of(NUMERICS));
            case "is_number" -> isAmong(List.of(INTEGERS, FLOATS, NUMERICS));
            case "flatten" -> (Callable) call -> new ArrayList<Object>(List.of(this));
            case "literal" ->
                (Callable) call ->
                        Values.str(call.require(0, "value")) + "::" + (type == null ? Values.str(unknownType()) : type);
            case "char_size", "numeric_precision", "numeric_scale", "string_size", "can_expand_to", "mode", "fields" ->
                unknownType();
            default -> new ColumnClass(habits).attribute(attribute);
        };
    }

    private Callable isAmong(List<Set<String>> families) {
        if (type == null) {
            return call -> unknownType().withTruth(false);
        }
        String bare = bareType(type).toLowerCase(Locale.ROOT);
        return call -> families.stream().anyMatch(family -> family.contains(bare));
    }

    private static String bareType(String type) {
        int size = type.indexOf('(');
        return size < 0 ? type : type.substring(0, size).strip();
    }

    private Unknown unknownType() {
        return Unknown.of(Placeholder.UNKNOWN, "the types of columns");
    }
}
