package dev.costlint.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** A small project for the tests to edit. */
final class Shop {
    static final String ORDERS = """
            {{ config(materialized='incremental', unique_key='order_id', cluster_by=['ordered_at'],
                incremental_predicates=['DBT_INTERNAL_DEST.ordered_at > current_date - 7']) }}
            select order_id, customer_id, ordered_at, card, cash from {{ source('shop', 'raw_orders') }}
            {% if is_incremental() %} where ordered_at > (select max(ordered_at) from {{ this }}) {% endif %}
            """;
    static final String LOOP = """
            {% for kind in ['card', 'cash', 'coupon', 'voucher'] %}
              {% for place in var('places') %}
                select order_id, '{{ place }}' as place, {{ kind }} as amount from {{ ref('orders') }}
                {% if not loop.last %}union all{% endif %}
              {% endfor %}
              {% if not loop.last %}union all{% endif %}
            {% endfor %}
            """;
    static final String MELT = """
            {% macro melt(table) %}
              {% for column in ['a', 'b', 'c', 'd', 'e'] %}
                select {{ column }} as amount from {{ table }} {% if not loop.last %}union all{% endif %}
              {% endfor %}
            {% endmacro %}
            """;
    static final String MELTED = "{{ melt(ref('orders')) }}\n";
    static final String TOTALS =
            "select customer_id, count(distinct order_id) as n from {{ ref('orders') }} group by 1";
    static final String PROJECT = "name: shop\nprofile: shop\nvars: {places: [north, south, online]}\n";
    static final String SOURCES = """
            sources:
              - name: shop
                tables:
                  - name: raw_orders
                  - name: events
            """;
    static final Map<String, String> FILES = Map.of(
            "dbt_project.yml", PROJECT,
            "profiles.yml", "shop: {target: prod, outputs: {prod: {type: snowflake, database: db, schema: core}}}\n",
            "macros/melt.sql", MELT,
            "models/sources.yml", SOURCES,
            "models/orders.sql", ORDERS);

    private Shop() {}

    static void write(Path folder) throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    static Editor open(Path folder, Duration pause) throws IOException {
        write(folder);
        return new Editor(folder, pause, greeting -> {});
    }

    static Editor open(Path folder) throws IOException {
        return open(folder, Duration.ZERO);
    }
}
