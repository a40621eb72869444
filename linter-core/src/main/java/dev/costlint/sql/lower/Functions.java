package dev.costlint.sql.lower;

import dev.costlint.plan.Columns;
import java.util.List;
import java.util.Set;

/** What is known of functions by their names, in all dialects. */
final class Functions {
    private static final Set<String> AGGREGATES = Set.of(("count sum avg min max mean median mode any_value arbitrary"
                    + " first last any some every count_if countif count_star sum_if try_sum try_avg fsum favg sumkahan"
                    + " kahan_sum product geomean geometric_mean weighted_avg wavg min_by max_by arg_min arg_max argmin"
                    + " argmax arg_min_null arg_max_null list listagg arrayagg objectagg xmlagg json_arrayagg"
                    + " json_objectagg group_concat collect_list collect_set json_group_array json_group_object"
                    + " json_group_structure json_agg_strict jsonb_agg_strict map_union map_union_sum multimap_agg"
                    + " bool_and bool_or logical_and logical_or bit_and bit_or bit_xor stddev std stddev_pop"
                    + " stddev_samp variance variance_pop variance_samp var_pop var_samp corr covar_pop covar_samp"
                    + " skew skewness kurtosis kurtosis_pop entropy mad sem percentile percentile_cont percentile_disc"
                    + " percentile_approx quantile quantile_cont quantile_disc reservoir_quantile histogram"
                    + " histogram_exact histogram_numeric numeric_histogram checksum approx_count_distinct"
                    + " approx_distinct approx_percentile approx_percentile_accumulate approx_percentile_combine"
                    + " approx_quantile approx_quantiles approx_top_count approx_top_sum approx_top_k"
                    + " approx_top_k_accumulate approx_top_k_combine approx_most_frequent approx_set"
                    + " approximate_count_distinct approximate_jaccard_index approximate_similarity hll hll_accumulate"
                    + " hll_combine hll_create_sketch merge make_set_digest merge_set_digest minhash minhash_combine"
                    + " count_min_sketch st_extent st_collect_agg geometry_union_agg")
            .split(" ", -1));

    private static final Set<String> WITH_DATE_PART = Set.of(("dateadd date_add datediff date_diff date_sub datesub"
                    + " timeadd timediff time_diff timestampadd timestampdiff timestamp_diff datetime_diff date_part"
                    + " datepart pgdate_part extract date_trunc datetrunc datetime_trunc timestamp_trunc time_trunc"
                    + " last_day time_slice")
            .split(" ", -1));

    private static final Columns FLATTEN = new Columns(List.of("seq", "key", "path", "index", "value", "this"), true);
    private static final Columns SPLIT = new Columns(List.of("seq", "index", "value"), true);

    private Functions() {}

    static boolean isAggregate(String name) {
        return AGGREGATES.contains(name) || name.endsWith("_agg") || name.startsWith("regr_");
    }

    static boolean takesDatePart(String name) {
        return WITH_DATE_PART.contains(name);
    }

    /** Returns how many arguments a function has when one is a date part: Spark's {@code datediff(a, b)} has none. */
    static int arityWithDatePart(String name) {
        return name.contains("add") || name.contains("diff") || name.contains("sub") ? 3 : 2;
    }

    /** Returns the columns of a table function. Most give one, named by their alias, or else the fields of a struct. */
    static Columns columns(String function, String alias) {
        return switch (function) {
            case "flatten" -> FLATTEN;
            case "split_to_table", "strtok_split_to_table" -> SPLIT;
            case "generator" -> new Columns(List.of(), true);
            case "json_each", "jsonb_each", "json_each_text", "jsonb_each_text", "each" ->
                new Columns(List.of("key", "value"), false);
            case "json_array_elements",
                    "jsonb_array_elements",
                    "json_array_elements_text",
                    "jsonb_array_elements_text" ->
                new Columns(alias.isEmpty() ? List.of("value") : List.of("value", alias), false);
            default -> new Columns(List.of(alias.isEmpty() ? function : alias), false);
        };
    }
}
