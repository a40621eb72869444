package dev.costlint.project.values;

import com.google.common.hash.Hashing;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.JavaValues;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.Options;
import dev.costlint.project.modules.Modules;
import dev.costlint.source.Placeholder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The names that need no project. */
public final class BaseGlobals {
    private static final String DBT_VERSION = "1.11.0";
    private static final Callable SILENT = call -> "";

    private final Options options;
    private final Runnable onAssumption;

    /** The callback runs when a template reads something that may differ in a real run. */
    public BaseGlobals(Options options, Runnable onAssumption) {
        this.options = options;
        this.onAssumption = onAssumption;
    }

    public @Nullable Object get(String name) {
        Instant now = options.now();
        return switch (name) {
            case "env_var" -> unlessUnknown(this::environmentVariable, 1);
            case "log", "print", "debug" -> SILENT;
            case "tojson" -> unlessUnknown(Serialisation::toJson, 1);
            case "fromjson" -> unlessUnknown(Serialisation::fromJson, 1);
            case "toyaml" -> unlessUnknown(Serialisation::toYaml, 1);
            case "fromyaml" -> unlessUnknown(Serialisation::fromYaml, 1);
            case "set", "set_strict" -> unlessUnknown(call -> toSet(call, name.endsWith("strict")), 1);
            case "zip", "zip_strict" -> unlessUnknown(call -> zip(call, name.endsWith("strict")), Integer.MAX_VALUE);
            case "local_md5" -> unlessUnknown(BaseGlobals::md5, 1);
            case "modules" -> Modules.of(now);
            case "run_started_at" -> Modules.runStartedAt(now);
            case "invocation_id" ->
                now == null
                        ? Unknown.of(Placeholder.RUN_ID, "the id of the run")
                        : UUID.nameUUIDFromBytes(now.toString().getBytes(StandardCharsets.UTF_8))
                                .toString();
            case "thread_id" -> "MainThread";
            case "dbt_version" -> assumed(DBT_VERSION);
            case "dbt_metadata_envs" -> assumed(new Dict());
            case "flags" -> assumed(new Attributes("Flags", this::flag));
            case "invocation_args_dict" ->
                assumed(JavaValues.toValue(Map.of("which", command(), "full_refresh", false, "vars", Map.of())));
            default -> null;
        };
    }

    /** Returns a function that gives an unknown back where it is among its first arguments. */
    private static Callable unlessUnknown(Callable function, int arguments) {
        return call -> {
            Unknown unknown = Unknown.among(call.positional()
                    .subList(0, Math.min(arguments, call.positional().size())));
            return unknown != null ? unknown : function.call(call);
        };
    }

    private Object assumed(Object value) {
        onAssumption.run();
        return value;
    }

    private String command() {
        return options.now() == null ? "run" : "compile";
    }

    private @Nullable Object flag(String name) {
        return switch (name) {
            case "WHICH" -> command();
            case "INVOCATION_COMMAND" -> "dbt " + command();
            case "FULL_REFRESH", "EMPTY", "STORE_FAILURES", "FAIL_FAST", "DEBUG", "QUIET" -> false;
            default -> null;
        };
    }

    private Object environmentVariable(Call call) {
        onAssumption.run();
        String name = Values.str(call.require(0, "var"));
        if (name.toUpperCase(Locale.ROOT).startsWith("DBT_ENV_SECRET")) {
            return Unknown.of(Placeholder.UNKNOWN, "a secret environment variable");
        }
        String value = options.environment().get(name);
        return value != null
                ? value
                : call.get(1, "default", Unknown.of(Placeholder.UNKNOWN, "the environment variable " + name));
    }

    private static Object toSet(Call call, boolean strict) {
        Object value = call.require(0, "value");
        return strict || Values.itemsOrNull(value) != null
                ? ValueSet.of(Values.items(value))
                : call.get(1, "default", None.VALUE);
    }

    private static Object zip(Call call, boolean strict) {
        List<List<Object>> columns = new ArrayList<>();
        for (Object argument : call.positional()) {
            if (!strict && Values.itemsOrNull(argument) == null) {
                return call.keywords().getOrDefault("default", None.VALUE);
            }
            columns.add(Values.items(argument));
        }
        List<Object> rows = new ArrayList<>();
        for (int i = 0, length = columns.stream().mapToInt(List::size).min().orElse(0); i < length; i++) {
            List<Object> row = new ArrayList<>();
            for (List<Object> column : columns) {
                row.add(column.get(i));
            }
            rows.add(new Tuple(row));
        }
        return rows;
    }

    @SuppressWarnings("deprecation") // dbt's function is MD5, and serves no security here.
    private static Object md5(Call call) {
        String text = Values.str(call.require(0, "value"));
        Ledger.spendCharacters(text.length());
        Placeholder placeholder = Placeholder.in(text);
        return placeholder != null
                ? Unknown.of(placeholder, "the hash of an unknown value")
                : Hashing.md5().hashString(text, StandardCharsets.UTF_8).toString();
    }
}
