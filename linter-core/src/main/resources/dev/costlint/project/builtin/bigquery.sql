{# Where BigQuery's SQL differs from the defaults in dbt.sql. #}

{% macro bigquery__type_numeric() -%}
    numeric
{%- endmacro %}

{% macro bigquery__safe_cast(field, type) %}
    {% set kind = type | lower %}
    {% if kind.startswith('array') and field and field is iterable and field is not string and field is not mapping %}
        {% set element = kind[6:-1] %}
        (select array_agg(safe_cast(i as {{ element }})) from unnest(
        {%- if cast_from_string_unsupported_for(element) -%}
            [ {% for item in field %}{{ dbt._without_quotes(item) }}{{ '' if loop.last else ',' }} {% endfor %}]
        {%- else %}{{ field }}{% endif -%}
        ) i)
    {% elif kind == 'json' and field is mapping %}
        safe_cast(json {{ dbt.string_literal(tojson(field)) }} as json)
    {% else %}
        {% set bare = field is string and cast_from_string_unsupported_for(type) %}
        safe_cast({{ dbt._without_quotes(field) if bare else field }} as {{ type }})
    {% endif %}
{% endmacro %}

{% macro cast_from_string_unsupported_for(type) -%}
    {{ return(type | lower == 'geography' or (type | lower).startswith('struct')) }}
{%- endmacro %}

{% macro bigquery__hash(field) -%}
    to_hex({{ dbt.default__hash(field) }})
{%- endmacro %}

{% macro bigquery__position(substring_text, string_text) %}
    strpos( {{ string_text }}, {{ substring_text }} )
{%- endmacro %}

{% macro bigquery__right(string_text, length_expression) -%}
    {{ dbt._right_by_substr(string_text, length_expression, ' ') }}
{%- endmacro %}

{% macro bigquery__split_part(string_text, delimiter_text, part_number) %}
    split( {{ string_text }}, {{ delimiter_text }} )[safe_offset(
    {%- if part_number < 0 %}
        {{ dbt._count_delimiters(string_text, delimiter_text) }} + 1 + {{ part_number }}
    {% else %}{{ part_number - 1 }}{% endif %})]
{% endmacro %}

{% macro bigquery__string_literal(value) -%}
    '''{{ value }}'''
{%- endmacro %}

{% macro bigquery__escape_single_quotes(expression) -%}
    {{ expression | replace("'", "\\'") }}
{%- endmacro %}

{% macro bigquery__bool_or(expression) -%}
    logical_or({{ expression }})
{%- endmacro %}

{% macro bigquery__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
    string_agg( {{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }}
        {{ 'limit ' ~ limit_num if limit_num else '' }} )
{%- endmacro %}

{% macro bigquery__equals(expr1, expr2) -%}
    {{ dbt._equals_by_distinctness(expr1, expr2) }}
{%- endmacro %}

{% macro bigquery__except() %}
    except distinct
{% endmacro %}

{% macro bigquery__intersect() %}
    intersect distinct
{% endmacro %}

{% macro bigquery__array_construct(inputs, data_type) -%}
    {{ '[ ' ~ inputs | join(' , ') ~ ' ]' if inputs else 'ARRAY<' ~ data_type ~ '>[]' }}
{%- endmacro %}

{% macro bigquery__array_append(array, new_element) -%}
    {{ dbt._append_by_concat(array, new_element) }}
{%- endmacro %}

{% macro bigquery__array_concat(array_1, array_2) -%}
    array_concat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}

{% macro bigquery__current_timestamp() -%}
    current_timestamp()
{%- endmacro %}

{% macro bigquery__current_timestamp_backcompat() -%}
    current_timestamp
{%- endmacro %}

{% macro bigquery__date(year, month, day) -%}
    date({{ year }}, {{ month }}, {{ day }})
{%- endmacro %}

{% macro bigquery__date_trunc(datepart, date) -%}
    timestamp_trunc( cast({{ date }} as timestamp), {{ datepart }} )
{%- endmacro %}

{% macro bigquery__dateadd(datepart, interval, from_date_or_timestamp) %}
    datetime_add( cast( {{ from_date_or_timestamp }} as datetime), interval {{ interval }} {{ datepart }} )
{% endmacro %}

{% macro bigquery__datediff(first_date, second_date, datepart) %}
    datetime_diff( cast({{ second_date }} as datetime), cast({{ first_date }} as datetime), {{ datepart }} )
{% endmacro %}
