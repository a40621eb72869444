package dev.costlint.project.context;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Render;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.Problem;
import dev.costlint.project.config.Conventions;
import dev.costlint.project.macros.BuiltIns;
import dev.costlint.project.macros.Definition;
import dev.costlint.project.values.Faults;
import dev.costlint.project.values.LazyMapping;
import dev.costlint.source.Place;
import dev.costlint.source.Placeholder;
import dev.costlint.source.SourceFile;
import dev.costlint.warehouse.Warehouse;
import dev.costlint.warehouse.Warehouses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds macros as dbt does, by bare name, by package and by dispatch, and stands in for those that are not here. */
final class Namespaces {
    private static final String DBT = "dbt";
    private static final Set<String> JINJA_GLOBALS = Set.of("range", "dict", "namespace", "cycler", "joiner");

    private final Context context;
    private final Conventions conventions;
    private final Map<String, Optional<Object>> dispatched = new HashMap<>();
    private final Map<String, Usage> usages = new HashMap<>();

    /** The package of the macro that is running. */
    private @Nullable String running;

    Namespaces(Context context) {
        this.context = context;
        this.conventions = context.conventions;
    }

    @Nullable
    Object bare(String name) {
        Object found = inProject(name);
        if (found != null) {
            return found;
        }
        return name.equals(DBT) || isPackage(name) ? namespace(name) : inPackage(DBT, name);
    }

    /** Returns a macro by its bare name, such that its failure reaches the caller. */
    @Nullable
    Callable unguarded(String name) {
        return context.defined(name) instanceof BoundMacro bound ? bound::run : null;
    }

    private @Nullable Object inProject(String name) {
        Object found = inPackage(context.packageName(), name);
        return found != null || context.packageName().equals(conventions.rootName())
                ? found
                : inPackage(conventions.rootName(), name);
    }

    private boolean isInstalled(String name) {
        return conventions.packages().contains(name);
    }

    private boolean isPackage(String name) {
        return isInstalled(name) || conventions.missingPackages().contains(name) || BuiltIns.standsInFor(name);
    }

    private Object namespace(String packageName) {
        return new LazyMapping(
                () -> isInstalled(packageName) ? context.macros.names(context.query, packageName) : List.of(), name -> {
                    Object found = inPackage(packageName, name);
                    if (found != null) {
                        return found;
                    }
                    boolean absent = !packageName.equals(DBT) && !isInstalled(packageName);
                    return absent || usage(name, context.renderer()) == Usage.CALLED
                            ? unknownMacro(packageName, name)
                            : null;
                });
    }

    private @Nullable Object inPackage(String packageName, String name) {
        if (packageName.equals(DBT)) {
            Definition found = BuiltIns.global(context.profile.warehouse(), name);
            return found != null ? new BoundMacro(context, DBT, found) : NativeMacros.find(context, name);
        }
        Definition found = BuiltIns.offline(packageName, name);
        if (found == null) {
            found = isInstalled(packageName)
                    ? context.macros.find(context.query, packageName, name)
                    : BuiltIns.standIn(packageName, name);
        }
        return found == null ? null : new BoundMacro(context, packageName, found);
    }

    Object within(String packageName, Callable macro, Call call) {
        String outer = running;
        running = packageName;
        try {
            return macro.call(call);
        } finally {
            running = outer;
        }
    }

    Object dispatch(Call call) {
        String name = Values.str(call.require(0, "macro_name"));
        Object given = call.given(1, "macro_namespace");
        String namespace = given != null && Values.isString(given) ? given.toString() : null;
        String key = namespace + "." + name;
        Optional<Object> found = dispatched.get(key);
        if (found == null) {
            found = Optional.ofNullable(search(name, namespace, prefixes()));
            dispatched.put(key, found);
        }
        Warehouse warehouse = context.profile.warehouse();
        if (!warehouse.isKnown()) {
            context.assume();
        }
        if (found.isPresent()) {
            return found.get();
        }
        // With no adapter to go by, the form for any one shows more than an unknown does.
        Object any = warehouse.isKnown()
                ? null
                : search(
                        name,
                        namespace,
                        Warehouses.ALL.stream().map(Warehouse::adapter).toList());
        if (any != null) {
            context.guess(call, "the adapter", null, false);
            return any;
        }
        return unknownMacro(namespace, name);
    }

    private List<String> prefixes() {
        String parent = context.profile.warehouse().parentAdapter();
        return parent == null
                ? List.of(context.profile.type(), "default")
                : List.of(context.profile.type(), parent, "default");
    }

    private @Nullable Object search(String name, @Nullable String namespace, List<String> prefixes) {
        List<String> order = namespace == null ? null : conventions.dispatch().get(namespace);
        if (order == null && namespace != null && (namespace.equals(DBT) || isPackage(namespace))) {
            order = List.of(conventions.rootName(), namespace);
        }
        for (String packageName : order == null ? List.of("") : order) {
            for (String prefix : prefixes) {
                String prefixed = prefix + "__" + name;
                Object found = order == null ? bare(prefixed) : inPackage(packageName, prefixed);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /**
     * Returns what stands for a name that nothing defines: a stand-in where the running file calls it, as a macro or as
     * a package, and otherwise null, so that it is undefined.
     */
    @Nullable
    Object undefined(String name, Render render) {
        if (Faults.isBuiltIn(render.path())) {
            if (name.equals("costlint_accepted_values")) {
                return (Callable) context.introspection::acceptedValues;
            }
            return running == null ? null : inPackage(running, name);
        }
        if (JINJA_GLOBALS.contains(name)) {
            return null;
        }
        return switch (usage(name, render)) {
            case OTHER -> null;
            case QUALIFIES_CALL -> new Absent(macro -> unknownMacro(name, macro), call -> unknownMacro(null, name));
            case UNSET_VARIABLE -> {
                Unknown unknown = Unknown.of(Placeholder.UNKNOWN, "the variable " + name + ", which is not set");
                yield new Absent(attribute -> unknown, call -> unknown);
            }
            case CALLED -> {
                Object sibling = running == null ? null : inPackage(running, name);
                yield sibling != null ? sibling : new Absent(attribute -> null, call -> callUndefined(name, call));
            }
        };
    }

    private Usage usage(String name, Render render) {
        String path = render.path();
        return usages.computeIfAbsent(name + " " + path, unused -> {
            SourceFile file = Faults.isBuiltIn(path) ? null : context.query.file(path);
            return file == null ? Usage.CALLED : Usage.of(name, file.text());
        });
    }

    private Object callUndefined(String name, Call call) {
        if (context.execution != null
                && context.isCertain()
                && conventions.missingPackages().isEmpty()
                && context.profile.type().equals(context.profile.warehouse().adapter())
                && context.macros.isComplete(context.query, conventions.rootName())
                && !BuiltIns.mayExist(name)) {
            Place site = Trail.outerSite(call);
            context.trail.add(new Problem(
                    Problem.Kind.INVALID,
                    site,
                    "there is no macro named `" + name + "`",
                    "correct the name, or put its package before it, as in `dbt_utils." + name + "`",
                    site.equals(call.place()) ? List.of() : List.of(call.place())));
        }
        return unknownMacro(null, name);
    }

    private Unknown unknownMacro(@Nullable String packageName, String name) {
        Unknown unknown =
                Unknown.of(Placeholder.UNKNOWN, "the macro " + (packageName == null ? "" : packageName + ".") + name);
        boolean uninstalled = packageName != null
                && !packageName.equals(DBT)
                && !isInstalled(packageName)
                && (isPackage(packageName) || !conventions.missingPackages().isEmpty());
        return uninstalled ? unknown.withMissingPackage(Objects.requireNonNull(packageName)) : unknown;
    }

    /** A name that is not there but is called. Until then it acts as an undefined one: false, empty and blank. */
    private record Absent(Function<String, @Nullable Object> attributes, Callable action)
            implements HostObject, Callable {
        @Override
        public Object call(Call call) {
            return action.call(call);
        }

        @Override
        public @Nullable Object attribute(String name) {
            return attributes.apply(name);
        }

        @Override
        public String typeName() {
            return "Undefined";
        }

        @Override
        public String text() {
            return "";
        }

        @Override
        public boolean truth() {
            return false;
        }

        @Override
        public List<Object> items() {
            return List.of();
        }
    }
}
