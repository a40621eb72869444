{# Where Snowflake's SQL differs from the defaults in dbt.sql. #}

{% macro snowflake__cast(field, type) -%}
    {%- set kind = type | lower -%}
    {{ 'to_' ~ kind ~ '(' ~ field ~ ')' if kind in ('geography', 'geometry')
        else dbt.default__cast(field, type) }}
{% endmacro %}

{# try_cast takes only text, and cannot give a variant. #}
{% macro snowflake__safe_cast(field, type) %}
    {% set kind = type | lower %}
    {% if kind == 'variant' %} {{ dbt.cast(field, type) }}
    {% elif kind in ('geography', 'geometry') %} try_to_{{ kind }}({{ field }})
    {% else %} try_cast({{ dbt.string_literal(field) if field is number else field }} as {{ type }})
    {% endif %}
{% endmacro %}

{% macro snowflake__right(string_text, length_expression) %}
    case when {{ length_expression }} = 0 then '' else {{ dbt.default__right(string_text, length_expression) }} end
{%- endmacro %}

{% macro snowflake__escape_single_quotes(expression) -%}
    {{ expression | replace("'", "\\'") }}
{%- endmacro %}

{% macro snowflake__bool_or(expression) -%}
    boolor_agg({{ expression }})
{%- endmacro %}

{% macro snowflake__equals(expr1, expr2) -%}
    {{ dbt._equals_by_distinctness(expr1, expr2) }}
{%- endmacro %}

{% macro snowflake__array_construct(inputs, data_type) -%}
    array_construct( {{ inputs | join(' , ') }} )
{%- endmacro %}

{% macro snowflake__current_timestamp() -%}
    convert_timezone('UTC', current_timestamp())
{%- endmacro %}

{% macro snowflake__current_timestamp_backcompat() %}
    current_timestamp::{{ type_timestamp() }}
{% endmacro %}

{% macro snowflake__current_timestamp_in_utc_backcompat() %}
    convert_timezone('UTC', {{ snowflake__current_timestamp_backcompat() }})::{{ type_timestamp() }}
{% endmacro %}

{% macro snowflake__snapshot_get_time() -%}
    to_timestamp_ntz({{ current_timestamp() }})
{%- endmacro %}
