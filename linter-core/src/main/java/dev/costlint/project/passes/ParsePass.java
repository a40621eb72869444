package dev.costlint.project.passes;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Template;
import dev.costlint.memo.Query;
import dev.costlint.project.Described;
import dev.costlint.project.NodeId;
import dev.costlint.project.Problem;
import dev.costlint.project.config.MergedConfig;
import dev.costlint.project.config.Profile;
import dev.costlint.project.config.Setup;
import dev.costlint.project.context.Context;
import dev.costlint.project.context.Trail;
import dev.costlint.project.macros.Macros;
import dev.costlint.project.nodes.Blueprint;
import dev.costlint.project.nodes.Body;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.properties.SourceTable;
import dev.costlint.project.relations.Habits;
import dev.costlint.project.relations.Relation;
import dev.costlint.project.values.Faults;
import dev.costlint.source.Content;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Declares one node: runs its template for its config and references, and names its relation. */
final class ParsePass {
    private final Query query;
    private final Setup setup;
    private final Macros macros;
    private final Templates templates;
    private final Blueprint blueprint;
    private final Profile profile;
    private final Habits habits;

    ParsePass(Query query, Setup setup, Macros macros, Templates templates, Blueprint blueprint) {
        this.query = query;
        this.setup = setup;
        this.macros = macros;
        this.templates = templates;
        this.blueprint = blueprint;
        this.profile = setup.profile(query);
        this.habits = Habits.of(profile.warehouse());
    }

    Declared declare() {
        MergedConfig config = blueprint.merge(List.of());
        if (blueprint.body() instanceof Body.Source source) {
            Relation relation = sourceRelation(source, config);
            return new Declared(
                    blueprint,
                    config,
                    relation,
                    Descriptions.of(query, blueprint, config),
                    List.of(),
                    List.of(),
                    List.of());
        }
        Relation unnamed = Relation.of(
                habits,
                profile.database(),
                profile.schema(),
                blueprint.name(),
                setup.conventions(query).quoting());
        Context context = new Context(query, setup, macros, draft(config, unnamed), null);
        if (blueprint.body() instanceof Body.Sql sql) {
            run(templates.of(query, sql), context);
        } else if (blueprint.body() instanceof Body.Python python
                && query.read(python.path()) instanceof Content.Text text) {
            PythonCalls.in(text.file()).stream()
                    .filter(call -> call.template() != null)
                    .forEach(call -> run(call, context));
        }
        Trail trail = context.trail();
        if (!trail.configCalls().isEmpty()) {
            config = blueprint.merge(trail.configCalls());
        }
        for (MergedConfig.Hook hook : config.hooks()) {
            if (Template.hasJinja(hook.sql())) {
                run(templates.of(query, hook), context);
            }
        }
        List<Problem> namingProblems = new ArrayList<>();
        Relation relation = name(config, unnamed, namingProblems).from(new Relation.Origin(blueprint.id(), null, null));
        return new Declared(
                blueprint,
                config,
                relation,
                Descriptions.of(query, blueprint, config),
                trail.mentions(),
                trail.problems(),
                namingProblems);
    }

    private Declared draft(MergedConfig config, Relation relation) {
        return new Declared(blueprint, config, relation, Described.NONE, List.of(), List.of(), List.of());
    }

    /** What a template set before it failed is kept. */
    private static void run(Templates.Parsed parsed, Context context) {
        if (parsed.problem() != null) {
            context.trail().add(parsed.problem());
        }
        if (parsed.template() != null) {
            try {
                context.renderer().run(parsed.template());
            } catch (TemplateException fault) {
                context.report(fault);
            }
        }
    }

    private Relation name(MergedConfig config, Relation unnamed, List<Problem> problems) {
        // A context of its own, since the template may have spent all of its steps.
        Context context = new Context(query, setup, macros, draft(config, unnamed), null);
        Relation relation = unnamed;
        for (String key : List.of("database", "schema", "alias")) {
            String name;
            try {
                name = context.generateName("generate_" + key + "_name", config.value(key), draft(config, relation));
            } catch (TemplateException fault) {
                // At the fault and not at the node, so that all the nodes that it spoils share one problem.
                Place place = Faults.isBuiltIn(fault.place().path()) ? blueprint.place() : fault.place();
                problems.add(Faults.problem(new TemplateException(fault.kind(), fault.getMessage(), place), false));
                name = Placeholder.UNKNOWN.word();
            }
            if (blueprint.id().kind() == NodeId.Kind.SNAPSHOT
                    && config.value("target_" + key) instanceof String fixed
                    && !fixed.isEmpty()) {
                name = fixed;
            }
            relation = relation.with(key.equals("alias") ? "identifier" : key, name);
        }
        return relation;
    }

    private Relation sourceRelation(Body.Source source, MergedConfig config) {
        SourceTable.Location stated = source.location();
        Relation relation = Relation.of(
                habits,
                stated.database() != null ? stated.database() : profile.database(),
                Objects.requireNonNullElse(stated.schema(), source.source()),
                Objects.requireNonNullElse(stated.identifier(), blueprint.name()),
                stated.quoting());
        return relation.from(new Relation.Origin(blueprint.id(), externalLocation(relation, config), null));
    }

    /** On DuckDB a source can be a file or a function, written as a pattern over the source's own fields. */
    private @Nullable String externalLocation(Relation relation, MergedConfig config) {
        if (!profile.type().equals("duckdb")) {
            return null;
        }
        Map<Object, @Nullable Object> fields = new HashMap<>(config.mapping("meta"));
        config.settings().forEach((key, setting) -> fields.put(key, setting.value()));
        if (!(fields.get("external_location") instanceof String pattern) || fields.containsKey("plugin")) {
            return null;
        }
        fields.put("name", blueprint.name());
        fields.put("identifier", relation.identifier());
        fields.put("schema", relation.schema());
        fields.put("database", relation.database());
        String field = switch (String.valueOf(fields.get("formatter"))) {
            case "oldstyle" -> "%\\((\\w+)\\)s";
            case "template" -> "\\$\\{?(\\w+)}?";
            default -> "\\{(\\w+)}|([{}])\\2";
        };
        String location = Pattern.compile(field)
                .matcher(pattern)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null
                                ? found.group(2)
                                : String.valueOf(fields.getOrDefault(found.group(1), found.group()))));
        return location.contains("(") || location.startsWith("'") ? location : "'" + location.replace("'", "''") + "'";
    }
}
