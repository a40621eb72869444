{# Where DuckDB's SQL differs from the defaults in dbt.sql. #}

{% macro duckdb__safe_cast(field, type) %}
    try_cast({{ field }} as {{ type }})
{% endmacro %}

{% macro duckdb__split_part(string_text, delimiter_text, part_number) %}
    string_split({{ string_text }}, {{ delimiter_text }})[ {{ part_number }} ]
{% endmacro %}

{% macro duckdb__any_value(expression) -%}
    arbitrary({{ expression }})
{%- endmacro %}

{% macro duckdb__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
    {%- if limit_num -%}
        list_aggr( (array_agg( {{ measure }} {{ order_by_clause or '' }} ))[1:{{ limit_num }}],
            'string_agg', {{ delimiter_text }} )
    {%- else -%}
        string_agg( {{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }} )
    {%- endif %}
{% endmacro %}

{% macro duckdb__current_timestamp() -%}
    now()
{%- endmacro %}

{% macro duckdb__current_timestamp_in_utc_backcompat() -%}
    ({{ current_timestamp() }} at time zone 'utc')::{{ type_timestamp() }}
{%- endmacro %}

{% macro duckdb__snapshot_get_time() -%}
    {{ current_timestamp() }}::timestamp
{%- endmacro %}

{% macro duckdb__date(year, month, day) -%}
    make_date({{ year }}, {{ month }}, {{ day }})
{%- endmacro %}

{% macro duckdb__last_day(date, datepart) -%}
    {{ dbt._last_day_by_months(date, datepart) }}
{%- endmacro %}

{% macro duckdb__dateadd(datepart, interval, from_date_or_timestamp) %}
    {% set factor, unit = {'quarter': (3, 'month'), 'week': (7, 'day')}.get(datepart | lower, (1, datepart | lower)) %}
    {% set amount = 'cast(' ~ interval ~ ' as bigint)' %}
    ({{ from_date_or_timestamp }} + {{ amount if factor == 1 else '(' ~ amount ~ ' * ' ~ factor ~ ')' }}
        * interval 1 {{ unit }})
{% endmacro %}

{% macro duckdb__datediff(first_date, second_date, datepart) %}
    {% if datepart == 'week' %}
        {{ dbt._weeks_between(first_date, second_date, "date_part('dow', (" ~ first_date ~ ')::timestamp)',
            "date_part('dow', (" ~ second_date ~ ')::timestamp)', '//') }}
    {% else %}
        (date_diff('{{ datepart }}', {{ first_date }}::timestamp, {{ second_date }}::timestamp ))
    {% endif %}
{% endmacro %}

{% macro duckdb__generate_series(upper_bound) -%}
    {{ dbt._series_by_function(upper_bound) }}
{%- endmacro %}
