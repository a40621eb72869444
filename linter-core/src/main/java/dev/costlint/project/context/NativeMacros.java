package dev.costlint.project.context;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Values;
import dev.costlint.project.Run;
import dev.costlint.project.relations.Part;
import dev.costlint.project.relations.Relation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Those of dbt's macros that depend on the run or ask the warehouse. */
final class NativeMacros {
    private NativeMacros() {}

    static @Nullable Callable find(Context context, String name) {
        String bare = name.startsWith("default__") ? name.substring("default__".length()) : name;
        return switch (bare) {
            case "is_incremental" -> call -> isIncremental(context);
            case "should_full_refresh" -> call -> shouldFullRefresh(context);
            case "run_query" -> call -> context.introspection.run(call.require(0, "sql"), call);
            case "statement" -> call -> context.introspection.statement(call);
            case "load_relation", "load_cached_relation" -> call -> context.introspection.loadRelation(call);
            case "get_columns_in_relation" -> call -> context.introspection.columns(call);
            case "get_columns_in_query" -> call -> context.introspection.ask("the columns of a query");
            case "get_or_create_relation" -> call -> context.introspection.getOrCreateRelation(call);
            case "make_temp_relation", "make_intermediate_relation" -> call -> suffixed(call, "__dbt_tmp");
            case "set_sql_header" -> call -> setSqlHeader(context, call);
            case "drop_relation",
                    "drop_relation_if_exists",
                    "truncate_relation",
                    "rename_relation",
                    "create_schema",
                    "noop_statement" -> call -> "";
            case "should_store_failures", "is_core_v2" -> call -> false;
            default -> null;
        };
    }

    private static boolean isIncremental(Context context) {
        return context.execution != null
                && context.execution.run() == Run.INCREMENTAL
                && context.node.isMaterializedAs("incremental")
                && !shouldFullRefresh(context);
    }

    private static boolean shouldFullRefresh(Context context) {
        return context.execution != null
                && Boolean.TRUE.equals(context.node.config().value("full_refresh"));
    }

    private static Object suffixed(Call call, String usual) {
        Object base = call.require(0, "base_relation");
        return base instanceof Relation relation
                ? relation.with(
                        "identifier", Part.nameOf(relation.identifier() + Values.str(call.get(1, "suffix", usual))))
                : base;
    }

    private static Object setSqlHeader(Context context, Call call) {
        Callable body = call.caller();
        if (body != null) {
            new ConfigFunction(context).set("sql_header", body.call(call.with(List.of(), Map.of())), call);
        }
        return "";
    }
}
