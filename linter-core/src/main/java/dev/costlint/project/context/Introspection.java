package dev.costlint.project.context;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.Compiled;
import dev.costlint.project.Described;
import dev.costlint.project.NodeId;
import dev.costlint.project.Run;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.relations.Column;
import dev.costlint.project.relations.Habits;
import dev.costlint.project.relations.Relation;
import dev.costlint.project.relations.RelationClass;
import dev.costlint.source.Placeholder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers what a template asks of the warehouse, from what the project says, or else with an unknown. */
final class Introspection {
    /** A captured query is kept and planned, so it costs far more than a step. */
    private static final int STEPS_PER_QUERY = 100;

    private static final int CHARACTERS_PER_STEP = 4;

    /** What a query gives in the parse pass, where nothing runs. */
    private static final Undefined NOT_RUN = new Undefined("no query runs while parsing");

    private final Context context;
    private final Map<String, Object> results = new HashMap<>();

    Introspection(Context context) {
        this.context = context;
    }

    /** Returns the answer to a question that only the warehouse can answer. */
    Object ask(String what) {
        context.assume();
        return context.execution == null ? NOT_RUN : Unknown.of(Placeholder.UNKNOWN, what);
    }

    /** Captures a query and returns its result. */
    Object run(Object sql, Call call) {
        context.assume();
        if (context.execution == null) {
            return NOT_RUN;
        }
        Text text = Text.of(sql, call.place(), call.render().frame());
        Ledger.spend(STEPS_PER_QUERY + text.length() / CHARACTERS_PER_STEP);
        int index = context.trail.addQuery(text.rendered());
        if (context.guesses().stream().noneMatch(Compiled.Guess::decidedBranch)) {
            context.trail.settleQueries();
        }
        return Unknown.of(Placeholder.ofQuery(index), "the result of a query").withOncePer("row of a query's result");
    }

    Object statement(Call call) {
        Callable body = call.caller();
        if (context.execution != null && body != null) {
            Object result = run(body.call(call.with(List.of(), Map.of())), call);
            results.put(Values.str(call.get(0, "name", None.VALUE)), result);
        }
        return "";
    }

    Object loadResult(Call call) {
        return context.execution == null
                ? None.VALUE
                : results.getOrDefault(Values.str(call.require(0, "name")), ask("the result of a query"));
    }

    Object getRelation(Call call) {
        return existing(RelationClass.named(context.habits, call, context.conventions.quoting()), call);
    }

    Object loadRelation(Call call) {
        return call.require(0, "relation") instanceof Relation relation
                ? existing(relation, call)
                : ask("whether a relation exists");
    }

    Object getOrCreateRelation(Call call) {
        Object found = getRelation(call);
        return found instanceof Relation
                ? Tuple.of(true, found)
                : Tuple.of(false, RelationClass.named(context.habits, call, Map.of()));
    }

    /** The model's own relation exists on the incremental run alone. Any other is taken to exist. */
    private Object existing(Relation wanted, Call call) {
        Execution execution = context.execution;
        if (execution == null) {
            return None.VALUE;
        }
        Declared owner = ownerOf(wanted, execution);
        if (owner != null && owner.id().equals(context.node.id())) {
            return execution.run() == Run.INCREMENTAL
                    ? context.references.self().typed("table")
                    : None.VALUE;
        }
        context.assume();
        if (owner == null) {
            context.guess(call, "whether " + Placeholder.hidden(wanted.render()) + " exists", null, true);
            return wanted.typed("table");
        }
        Relation found = wanted.origin().node() != null ? wanted : owner.relation();
        if (!context.trail.relations().containsKey(owner.id())) {
            context.trail.gave(found);
        }
        boolean view = owner.id().kind() == NodeId.Kind.MODEL
                && (owner.isMaterializedAs("view") || owner.config().value("materialized") == null);
        return found.typed(view ? "view" : "table");
    }

    private @Nullable Declared ownerOf(Object value, Execution execution) {
        if (!(value instanceof Relation relation)) {
            return null;
        }
        NodeId id = relation.origin().node();
        Relation own = context.node.relation();
        if (id == null
                && String.valueOf(own.identifier()).equalsIgnoreCase(relation.identifier())
                && String.valueOf(own.schema()).equalsIgnoreCase(String.valueOf(relation.schema()))
                && (relation.database() == null || relation.database().equalsIgnoreCase(own.database()))) {
            return context.node;
        }
        id = id != null ? id : execution.manifest().owner(context.query, relation);
        return id == null ? null : execution.manifest().declared(context.query, id);
    }

    Object columns(Call call) {
        Execution execution = context.execution;
        if (execution == null) {
            return new ArrayList<>();
        }
        context.assume();
        Object relation = call.require(0, "relation");
        Declared owner = ownerOf(relation, execution);
        String label = owner != null
                ? owner.blueprint().label()
                : relation instanceof Relation known
                        ? Placeholder.hidden(String.valueOf(known.identifier()))
                        : "a relation";
        List<String> names = owner == null ? List.of() : columnNames(owner, execution, call);
        if (owner == null || names.isEmpty()) {
            return Unknown.of(Placeholder.UNKNOWN, "the columns of " + label).withOncePer("column of " + label);
        }
        List<Object> columns = new ArrayList<>();
        for (String name : names) {
            String type = owner.described().types().get(name);
            columns.add(new Column(context.habits, stored(name), type == null ? null : stored(type)));
        }
        Ledger.spendItems(columns.size());
        return columns;
    }

    private String stored(String name) {
        return context.habits.has(Habits.Quirk.UPPER_CASE_COLUMNS) ? name.toUpperCase(Locale.ROOT) : name;
    }

    private List<String> columnNames(Declared owner, Execution execution, Call call) {
        boolean parent =
                execution.manifest().parents(context.query, context.node.id()).contains(owner.id());
        List<String> planned = parent ? execution.columns().of(owner.id()) : null;
        if (planned != null) {
            return planned;
        }
        Described described = owner.described();
        if (!described.columnsComplete() && !described.columns().isEmpty()) {
            context.guess(
                    call, "any columns of " + owner.blueprint().label() + " that its YAML leaves out", null, false);
        }
        return described.columns();
    }

    Object acceptedValues(Call call) {
        Execution execution = context.execution;
        if (execution == null) {
            return new ArrayList<>();
        }
        Declared owner = ownerOf(call.require(0, "relation"), execution);
        String column = Described.plainName(Values.str(call.require(1, "column")));
        String label =
                Placeholder.hidden(owner == null ? column : owner.blueprint().label() + "." + column);
        List<String> values =
                owner == null ? null : owner.described().acceptedValues().get(column);
        if (values == null) {
            return Unknown.of(Placeholder.UNKNOWN, "the values of " + label).withOncePer("value of " + label);
        }
        context.assume();
        if (context.isRendering()) {
            context.guess(call, "which of its accepted values " + label + " holds", null, false);
        }
        return new ArrayList<Object>(values);
    }
}
