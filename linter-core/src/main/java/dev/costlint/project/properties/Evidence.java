package dev.costlint.project.properties;

import dev.costlint.project.Described;
import dev.costlint.project.config.YamlRenderer;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers what columns, constraints and tests show about one node. */
final class Evidence {
    /** A string, or a name that is not a function's. */
    private static final Pattern NAME =
            Pattern.compile("'[^']*'|(?:::|\\b(?i:as)\\s)\\s*\\w+|\\b([A-Za-z_]\\w*+)(?!\\s*\\()");

    private final YamlRenderer renderer;
    private final List<Documented.Column> columns = new ArrayList<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final Map<String, String> types = new LinkedHashMap<>();
    private final Set<Set<String>> uniqueKeys = new LinkedHashSet<>();
    private final Set<String> notNull = new LinkedHashSet<>();
    private final Map<String, List<String>> acceptedValues = new LinkedHashMap<>();
    private int dataTests;

    Evidence(YamlRenderer renderer) {
        this.renderer = renderer;
    }

    static Yaml testsOf(Yaml owner) {
        return owner.get("data_tests").or(owner.get("tests"));
    }

    Documented documented(@Nullable String loadedAt, List<String> partitions) {
        return new Documented(
                new Described(
                        List.copyOf(names),
                        false,
                        types,
                        List.copyOf(uniqueKeys),
                        notNull,
                        acceptedValues,
                        dataTests,
                        false,
                        loadedAt,
                        partitions),
                columns);
    }

    void addColumn(Yaml column) {
        String written = renderer.known(column.get("name"));
        if (written == null) {
            return;
        }
        String name = Described.plainName(written);
        String type = renderer.known(column.get("data_type"));
        Yaml config = column.get("config");
        columns.add(new Documented.Column(
                written,
                type,
                renderer.value(config.get("meta").or(column.get("meta"))) instanceof Map<?, ?> meta ? meta : Map.of(),
                renderer.texts(config.get("tags").or(column.get("tags"))),
                renderer.isTrue(column.get("quote"))));
        // A dotted name is a field of a struct, and no column of its own.
        int dot = name.indexOf('.');
        names.add(dot > 0 ? name.substring(0, dot) : name);
        if (type != null) {
            types.put(name, type.toLowerCase(Locale.ROOT));
        }
        addConstraints(column.get("constraints"), name);
        addTests(testsOf(column), name);
    }

    void addConstraints(Yaml constraints, @Nullable String column) {
        for (Yaml constraint : constraints.items()) {
            Set<String> key = column != null ? Set.of(column) : columnsIn(constraint.get("columns"));
            String type = String.valueOf(constraint.get("type").text());
            add(
                    key,
                    type.equals("primary_key") || type.equals("unique"),
                    type.equals("primary_key") || type.equals("not_null"));
        }
    }

    void addTests(Yaml tests, @Nullable String column) {
        for (Yaml test : tests.items()) {
            if (test.entry("test_name") != null) {
                addTest(test.get("test_name").text(), test, column);
            } else if (test.entries().isEmpty()) {
                addTest(test.text(), Yaml.absent(), column);
            } else {
                addTest(test.entries().get(0).name(), test.entries().get(0).value(), column);
            }
        }
    }

    private void addTest(@Nullable String name, Yaml test, @Nullable String column) {
        if (name == null || Boolean.FALSE.equals(renderer.quietValue(argument(test, "enabled")))) {
            return;
        }
        dataTests++;
        if (!argument(test, "where").isNull()
                || !argument(test, "row_condition").isNull()) {
            return;
        }
        switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "unique", "expect_column_values_to_be_unique", "unique_key" -> add(subject(test, column), true, false);
            case "primary_key" -> add(subject(test, column), true, true);
            case "unique_combination_of_columns" ->
                add(columnsIn(argument(test, "combination_of_columns")), true, false);
            case "expect_compound_columns_to_be_unique" -> add(columnsIn(argument(test, "column_list")), true, false);
            case "not_null", "expect_column_values_to_not_be_null" -> add(singleColumn(test, column), false, true);
            case "accepted_values" -> addAccepted(singleColumn(test, column), argument(test, "values"));
            case "expect_column_values_to_be_in_set" ->
                addAccepted(singleColumn(test, column), argument(test, "value_set"));
            default -> {}
        }
    }

    private static Yaml argument(Yaml test, String name) {
        Yaml arguments = test.get("arguments");
        return test.get("config")
                .get(name)
                .or(arguments.get("config").get(name))
                .or(arguments.get(name))
                .or(test.get(name));
    }

    private Set<String> subject(Yaml test, @Nullable String column) {
        Yaml named = argument(test, "column_name").or(argument(test, "column_names"));
        return named.isNull() && column != null ? Set.of(column) : columnsIn(named);
    }

    /** Returns a test's column, and none where it tests an expression, which says nothing of any one column. */
    private Set<String> singleColumn(Yaml test, @Nullable String column) {
        String named = argument(test, "column_name").text();
        Set<String> subject = subject(test, column);
        return named == null || subject.equals(Set.of(Described.plainName(named))) ? subject : Set.of();
    }

    /** Returns the columns of names or expressions. Where an expression is unique, so are its columns together. */
    private Set<String> columnsIn(Yaml listed) {
        Set<String> found = new LinkedHashSet<>();
        for (String written : known(listed)) {
            String whole = Described.plainName(written);
            if (names.contains(whole)) {
                found.add(whole);
                continue;
            }
            Matcher name = NAME.matcher(whole);
            while (name.find()) {
                if (name.group(1) != null) {
                    found.add(name.group(1));
                }
            }
        }
        return found;
    }

    /** Returns the texts of a list, and none where any is unknown. A test's arguments may call macros. */
    private List<String> known(Yaml listed) {
        Object value = renderer.quietValue(listed);
        List<String> texts = new ArrayList<>();
        for (Object item : value instanceof List<?> list ? list : Collections.singletonList(value)) {
            if (item != null) {
                if (Placeholder.in(item.toString()) != null) {
                    return List.of();
                }
                texts.add(item.toString());
            }
        }
        return texts;
    }

    private void add(Set<String> key, boolean unique, boolean neverNull) {
        if (unique && !key.isEmpty()) {
            uniqueKeys.add(key);
        }
        if (neverNull) {
            notNull.addAll(key);
        }
    }

    private void addAccepted(Set<String> column, Yaml values) {
        List<String> accepted = known(values);
        if (!accepted.isEmpty()) {
            column.forEach(name -> acceptedValues.put(name, accepted));
        }
    }
}
