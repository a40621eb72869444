{# Where Athena's SQL differs from the defaults in dbt.sql. #}

{% macro athena__type_string() -%}
    VARCHAR
{%- endmacro %}

{% macro athena__type_float() -%}
    DOUBLE
{%- endmacro %}

{% macro athena__type_numeric() -%}
    DECIMAL(38,6)
{%- endmacro %}

{% macro athena__type_int() -%}
    INTEGER
{%- endmacro %}

{% macro athena__safe_cast(field, type) -%}
    try_cast({{ field }} as {{ type }})
{%- endmacro %}

{% macro athena__hash(field) -%}
    lower(to_hex(md5(to_utf8(cast({{ field }} as varchar)))))
{%- endmacro %}

{% macro athena__right(string_text, length_expression) -%}
    {{ dbt._right_by_substr(string_text, length_expression) }}
{%- endmacro %}

{% macro athena__any_value(expression) -%}
    arbitrary({{ expression }})
{%- endmacro %}

{% macro athena__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
    {%- set items = 'array_agg( ' ~ measure ~ ' ' ~ (order_by_clause or '') ~ ' )' -%}
    array_join( {{ 'slice( ' ~ items ~ ' , 1, ' ~ limit_num ~ ' )' if limit_num else items }} , {{ delimiter_text }} )
{%- endmacro %}

{% macro athena__equals(expr1, expr2) -%}
    {{ dbt._equals_by_distinctness(expr1, expr2) }}
{%- endmacro %}

{% macro athena__array_construct(inputs, data_type) -%}
    {{ 'array[ ' ~ inputs | join(' , ') ~ ' ]' if inputs else safe_cast('array[]', 'array(' ~ data_type ~ ')') }}
{%- endmacro %}

{% macro athena__array_append(array, new_element) -%}
    {{ array }} || {{ new_element }}
{%- endmacro %}

{% macro athena__array_concat(array_1, array_2) -%}
    {{ array_1 }} || {{ array_2 }}
{%- endmacro %}

{% macro athena__current_timestamp() -%}
    {{ cast_timestamp('now()') }}
{%- endmacro %}

{# Iceberg tables store microseconds. #}
{% macro cast_timestamp(timestamp_col) -%}
    {%- set settings = model.get('config', {}) -%}
    {%- set stored = settings.get('materialized') not in ('view', 'ephemeral') -%}
    cast({{ timestamp_col }} as timestamp{{ '(6)' if stored and settings.get('table_type') == 'iceberg' else '' }})
{%- endmacro %}

{% macro athena__dateadd(datepart, interval, from_date_or_timestamp) -%}
    date_add('{{ datepart }}', {{ interval }}, {{ from_date_or_timestamp }})
{%- endmacro %}

{% macro athena__datediff(first_date, second_date, datepart) -%}
    {{ dbt._presto_datediff(first_date, second_date, datepart) }}
{%- endmacro %}
