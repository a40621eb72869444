package dev.costlint.project.config;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Host;
import dev.costlint.jinja.render.Renderer;
import dev.costlint.jinja.render.Template;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Render;
import dev.costlint.project.Options;
import dev.costlint.project.Problem;
import dev.costlint.project.Setting;
import dev.costlint.project.values.BaseGlobals;
import dev.costlint.project.values.Conversions;
import dev.costlint.project.values.Faults;
import dev.costlint.project.values.PlainValues;
import dev.costlint.project.yaml.Yaml;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Warehouses;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Renders the values of one YAML file, each alone as in dbt, and gathers the problems. It is for one thread. */
public final class YamlRenderer {
    private final String path;
    private final Options options;
    private final @Nullable Profile profile;
    private final Function<String, @Nullable Yaml> vars;
    private final Set<Problem> problems = new LinkedHashSet<>();

    /** There is no profile while the profile itself is read. */
    YamlRenderer(String path, Options options, @Nullable Profile profile, Function<String, @Nullable Yaml> vars) {
        this.path = path;
        this.options = options;
        this.profile = profile;
        this.vars = vars;
    }

    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** Returns a value as a {@code Setting} holds it. One that fails is unknown. */
    public @Nullable Object value(Yaml yaml) {
        return yaml.convert(Yaml.Scalar::source, scalar -> scalar(scalar, true));
    }

    /** Returns a value whose failure is no problem, since dbt renders it later and with more in scope. */
    public @Nullable Object quietValue(Yaml yaml) {
        return yaml.convert(Yaml.Scalar::source, scalar -> scalar(scalar, false));
    }

    public @Nullable String text(Yaml yaml) {
        String written = yaml.text();
        if (written == null || !Template.hasJinja(written)) {
            return written;
        }
        Object value = value(yaml);
        return value == null ? null : value.toString();
    }

    /** Returns a text that is not empty and has no unknown part. */
    public @Nullable String known(Yaml yaml) {
        String text = text(yaml);
        return text == null || text.isEmpty() || Placeholder.in(text) != null ? null : text;
    }

    /** Returns the texts of a list, or of a single value. */
    public List<String> texts(Yaml yaml) {
        Object value = value(yaml);
        if (value instanceof List<?> list) {
            return list.stream().filter(Objects::nonNull).map(String::valueOf).toList();
        }
        return value == null ? List.of() : List.of(value.toString());
    }

    public boolean isTrue(Yaml yaml) {
        return Boolean.TRUE.equals(value(yaml));
    }

    /** Returns a {@code quoting} block by canonical part. */
    public Map<String, Boolean> quoting(Yaml block) {
        Map<String, Boolean> quoting = new HashMap<>();
        for (Yaml.Entry entry : block.entries()) {
            if (value(entry.value()) instanceof Boolean quoted) {
                quoting.put(canonical(entry.name()), quoted);
            }
        }
        return quoting;
    }

    /** Returns a config key's entry. A hook stays as written, to be rendered with its model. */
    public ConfigEntry config(String written, Yaml.Entry entry, boolean projectWide) {
        String key = canonical(written);
        Object value = ConfigEntry.isHook(key)
                ? entry.value().convert(Yaml.Scalar::source, Yaml.Scalar::value)
                : value(entry.value());
        String text = entry.value().text();
        return new ConfigEntry(
                key,
                new Setting(value, entry.key().placeIn(path), projectWide),
                text != null && Template.hasJinja(text));
    }

    private String canonical(String key) {
        return ConfigEntry.canonical(key, profile == null ? Warehouses.ANY : profile.warehouse());
    }

    private @Nullable Object scalar(Yaml.Scalar scalar, boolean reported) {
        if (!Template.hasJinja(scalar.source())) {
            return scalar.value();
        }
        Scope scope = new Scope();
        try {
            Template template = Template.parse(scalar.source(), scalar.placeIn(path));
            Renderer renderer = new Renderer(scope, Renderer.Mode.STRICT);
            Object value = renderer.evaluate(template);
            return PlainValues.isGuessed(renderer) ? Placeholder.UNKNOWN.word() : PlainValues.of(value);
        } catch (TemplateException fault) {
            if (reported && !fault.touchedUnknown()) {
                problems.add(Faults.problem(fault, !scope.assumed));
            }
            return Placeholder.UNKNOWN.word();
        } catch (Failure endless) {
            return Placeholder.UNKNOWN.word();
        }
    }

    private final class Scope implements Host {
        private boolean assumed;

        private void assume() {
            assumed = true;
        }

        @Override
        public @Nullable Object global(String name, Render render) {
            return switch (name) {
                case "var" -> new VarFunction(vars, false, this::assume);
                case "target" -> profile == null ? null : profile.toValue(this::assume);
                default -> new BaseGlobals(options, this::assume).get(name);
            };
        }

        @Override
        public @Nullable Callable filter(String name) {
            return Conversions.filter(name, true);
        }
    }
}
