package dev.costlint.project.context;

import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.render.Host;
import dev.costlint.jinja.render.Renderer;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Render;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.memo.Query;
import dev.costlint.project.Compiled;
import dev.costlint.project.config.Conventions;
import dev.costlint.project.config.Profile;
import dev.costlint.project.config.Setup;
import dev.costlint.project.config.VarFunction;
import dev.costlint.project.macros.Macros;
import dev.costlint.project.nodes.Declared;
import dev.costlint.project.relations.ColumnClass;
import dev.costlint.project.relations.Habits;
import dev.costlint.project.relations.Part;
import dev.costlint.project.relations.RelationClass;
import dev.costlint.project.values.Attributes;
import dev.costlint.project.values.BaseGlobals;
import dev.costlint.project.values.Conversions;
import dev.costlint.project.values.Faults;
import dev.costlint.project.values.LazyMapping;
import dev.costlint.project.values.PlainValues;
import dev.costlint.source.Placeholder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One render of one node: in its parse pass, or, with an {@link Execution}, to compile it. */
public final class Context implements Host {
    private static final Object ABSENT = new Object();

    final Query query;
    final Setup setup;
    final Macros macros;
    final Declared node;
    final @Nullable Execution execution;
    final Profile profile;
    final Conventions conventions;
    final Habits habits;
    final Trail trail = new Trail();
    final Namespaces namespaces;
    final References references;
    final Introspection introspection;
    private final Renderer renderer;
    private final Map<String, Object> globals = new HashMap<>();
    private final Map<String, Object> ownNames = new HashMap<>();
    private boolean assumed;

    public Context(Query query, Setup setup, Macros macros, Declared node, @Nullable Execution execution) {
        this.query = query;
        this.setup = setup;
        this.macros = macros;
        this.node = node;
        this.execution = execution;
        this.profile = setup.profile(query);
        this.conventions = setup.conventions(query);
        this.habits = node.relation().habits();
        this.assumed = conventions.loose() || (execution != null && !node.isSurelyEnabled());
        this.renderer = new Renderer(this, execution == null ? Renderer.Mode.LENIENT : Renderer.Mode.STRICT);
        this.namespaces = new Namespaces(this);
        this.references = new References(this);
        this.introspection = new Introspection(this);
    }

    public Renderer renderer() {
        return renderer;
    }

    public Trail trail() {
        return trail;
    }

    public List<Compiled.Guess> guesses() {
        return trail.guesses(renderer.guesses(), node.blueprint().place());
    }

    public void report(TemplateException fault) {
        trail.add(Faults.problem(fault, isCertain()));
    }

    /** Returns what a macro such as {@code generate_schema_name} makes of a configured name, for a node. */
    public @Nullable String generateName(String macro, @Nullable Object configured, Declared named) {
        Callable generator = Objects.requireNonNull(namespaces.unguarded(macro));
        Callable callee = call -> JavaValues.toValue(Part.nameOf(generator.call(call)));
        List<Object> arguments =
                List.of(PlainValues.toValue(configured, "a configured name"), NodeValues.of(this, named));
        String name = Part.nameOf(renderer.call(callee, named.blueprint().place(), arguments, Map.of()));
        return name == null ? null : name.strip();
    }

    /** Notes that the template read something that a real run may see otherwise, so no later failure is certain. */
    void assume() {
        assumed = true;
    }

    /** Returns whether a real run would have had the same values so far. */
    boolean isCertain() {
        return !assumed && !renderer.touchedUnknown();
    }

    boolean isRendering() {
        return setup.options().now() != null;
    }

    String packageName() {
        return node.id().packageName();
    }

    void guess(Call call, String what, @Nullable String missingPackage, boolean decidedBranch) {
        assume();
        trail.add(new Compiled.Guess(Trail.ownSite(call), what, missingPackage, decidedBranch));
    }

    @Override
    public @Nullable Object global(String name, Render render) {
        Object value = defined(name);
        return value != null ? value : namespaces.undefined(name, render);
    }

    /** Returns a macro, a package or a name of the context, in that order. */
    @Nullable
    Object defined(String name) {
        Object value = globals.get(name);
        if (value == null) {
            value = namespaces.bare(name);
            value = value != null ? value : own(name);
            globals.put(name, value == null ? ABSENT : value);
        }
        return value == ABSENT ? null : value;
    }

    /** Returns a name of the context, whatever macro hides it. */
    private @Nullable Object own(String name) {
        Object value = ownNames.get(name);
        if (value == null) {
            value = make(name);
            if (value != null) {
                ownNames.put(name, value);
            }
        }
        return value;
    }

    private @Nullable Object make(String name) {
        return switch (name) {
            case "ref" -> new References.Resolver(references::ref);
            case "source" -> new References.Resolver(references::source);
            case "function" -> (Callable) references::function;
            case "this" -> references.self();
            case "config" -> new ConfigFunction(this);
            case "var" -> new VarFunction(wanted -> setup.var(query, packageName(), wanted), true, this::assume);
            case "target", "env" -> profile.toValue(this::assume);
            case "execute" -> execution != null;
            case "adapter" -> new AdapterObject(this);
            case "api" -> Dict.of(Map.of("Relation", new RelationClass(habits), "Column", new ColumnClass(habits)));
            case "column" -> new ColumnClass(habits);
            case "model" -> NodeValues.of(this, node);
            case "graph" -> NodeValues.graph(this);
            case "project_name" -> conventions.rootName();
            case "database" -> JavaValues.toValue(node.relation().database());
            case "schema" -> JavaValues.toValue(node.relation().schema());
            case "pre_hooks", "post_hooks" -> NodeValues.hooks(node, name.equals("pre_hooks"));
            case "selected_resources" ->
                JavaValues.toValue(
                        execution == null ? List.of() : List.of(node.id().toString()));
            case "defer_relation", "sql", "compiled_code" -> None.VALUE;
            case "exceptions" -> Exceptions.of(this);
            case "try_or_compiler_error" -> (Callable) Exceptions::tryCalling;
            case "validation" ->
                new Attributes("module", any -> new Attributes("validator", kind -> (Callable) call -> None.VALUE));
            case "render" ->
                (Callable) call -> call.render().renderString(Values.str(call.require(0, "string")), call.place());
            case "return" -> Renderer.RETURN;
            case "write", "store_result", "store_raw_result" -> (Callable) call -> "";
            case "load_result" -> (Callable) introspection::loadResult;
            case "metric", "sql_now", "load_agate_table", "diff_of_two_dicts", "submit_python_job" ->
                Unknown.of(Placeholder.UNKNOWN, "`" + name + "`");
            case "builtins" -> new LazyMapping(List::of, this::own);
            case "context" -> new LazyMapping(conventions::packages, this::defined);
            default -> new BaseGlobals(setup.options(), this::assume).get(name);
        };
    }

    @Override
    public @Nullable Callable filter(String name) {
        return Conversions.filter(name, false);
    }

    @Override
    public void checkCancelled() {
        query.checkCancelled();
    }
}
