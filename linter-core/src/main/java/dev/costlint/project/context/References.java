package dev.costlint.project.context;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.NodeId;
import dev.costlint.project.Run;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.nodes.Reference;
import dev.costlint.project.relations.Part;
import dev.costlint.project.relations.Relation;
import dev.costlint.source.Placeholder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code ref}, {@code source} and {@code this}. The parse pass only notes a reference; compiling resolves it. */
final class References {
    /** {@code ref} or {@code source} as a value. Some packages reach dbt's internals through its attributes. */
    record Resolver(Callable function) implements Callable, HostObject {
        @Override
        public Object call(Call call) {
            return function.call(call);
        }

        @Override
        public String typeName() {
            return "Resolver";
        }

        @Override
        public Object attribute(String name) {
            return Unknown.of(Placeholder.UNKNOWN, "dbt's internal state");
        }
    }

    private final Context context;
    private @Nullable NodeId lastGiven;

    References(Context context) {
        this.context = context;
    }

    Relation self() {
        if (!context.node.isMaterializedAs("ephemeral")) {
            context.trail.gave(context.node.relation());
        }
        return context.node.relation();
    }

    Object ref(Call call) {
        List<Object> names = call.positional();
        if (names.isEmpty() || names.size() > 2) {
            throw Failure.error("ref takes a model's name, or a package's and a model's");
        }
        Object version = call.keywords().getOrDefault("version", None.VALUE);
        return give(
                new Reference(
                        context.packageName(),
                        null,
                        names.size() == 2 ? Part.nameOf(names.get(0)) : null,
                        Values.str(names.get(names.size() - 1)),
                        Part.nameOf(version instanceof None ? call.keywords().get("v") : version)),
                call);
    }

    Object source(Call call) {
        String source = Values.str(call.require(0, "source_name"));
        return give(
                new Reference(context.packageName(), source, null, Values.str(call.require(1, "table_name")), null),
                call);
    }

    /** Functions are no nodes here, so one is taken to be in the target's schema. */
    Object function(Call call) {
        String name = Values.str(call.require(Math.max(call.positional().size() - 1, 0), "name"));
        if (context.isRendering()) {
            context.guess(call, "the schema of the function " + name, null, false);
        }
        return Relation.of(context.habits, context.profile.database(), context.profile.schema(), name, Map.of());
    }

    /** Calls a project's own {@code ref} or {@code source}, and notes the name that it gives to the node. */
    Object overridden(Callable macro, Call call) {
        lastGiven = null;
        Object result = macro.call(call);
        if (lastGiven == null || !(result instanceof Relation relation)) {
            return result;
        }
        Relation given =
                relation.origin().node() != null ? relation : relation.from(new Relation.Origin(lastGiven, null, null));
        context.trail.gave(given);
        return given;
    }

    private Object give(Reference reference, Call call) {
        Ledger.spendCharacters(reference.lookupName().length());
        if (Placeholder.in(reference.lookupName()) != null) {
            Unknown argument = call.unknown();
            return argument != null ? argument : Unknown.of(Placeholder.UNKNOWN, "the name of a model or source");
        }
        Execution execution = context.execution;
        if (execution == null) {
            context.trail.add(new Declared.Mention(reference, Trail.outerSite(call), context.isCertain()));
            return context.node.relation();
        }
        Manifest.Link link = execution.manifest().resolve(context.query, reference);
        Relation relation = link.relation();
        if (relation == null) {
            return unresolved(reference, call);
        }
        if (context.isRendering() && Placeholder.in(relation.render()) != null) {
            context.guess(call, "the relation of " + reference.described(), null, false);
        }
        context.trail.gave(relation);
        Relation.Origin origin = relation.origin();
        lastGiven = origin.node();
        return link.eventTime() != null && isBatch()
                ? relation.from(new Relation.Origin(origin.node(), origin.external(), link.eventTime()))
                : relation;
    }

    private Relation unresolved(Reference reference, Call call) {
        List<String> missing = context.conventions.missingPackages();
        String named = reference.packageName();
        String cause =
                named != null ? (missing.contains(named) ? named : null) : missing.size() == 1 ? missing.get(0) : null;
        if (context.isRendering() || (named != null && cause != null)) {
            context.guess(call, reference.described(), cause, false);
        }
        context.assume();
        return Relation.plain(context.habits, reference.source(), reference.name());
    }

    /** Returns whether this is one batch of a microbatch model. dbt's {@code compile} has none. */
    boolean isBatch() {
        return context.execution != null
                && context.execution.run() == Run.INCREMENTAL
                && !context.isRendering()
                && context.node.isMaterializedAs("incremental")
                && "microbatch".equals(context.node.config().value("incremental_strategy"));
    }
}
