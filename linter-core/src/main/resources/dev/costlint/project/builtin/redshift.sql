{# Where Redshift's SQL differs from Postgres'. #}

{% macro redshift__cast_bool_to_text(field) %}
    case when {{ field }} is true then 'true' when {{ field }} is false then 'false' end::text
{% endmacro %}

{% macro redshift__length(expression) %}
    len( {{ expression }} )
{%- endmacro %}

{# With no arrays to slice, a limit is a regular expression over the joined text. #}
{% macro redshift__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
    {%- set joined = dbt.default__listagg(measure, delimiter_text, order_by_clause, none) -%}
    {%- if not limit_num %}{{ return(joined) }}{% endif -%}
    {%- set mark -%}
        {%- for char in delimiter_text.strip("'") -%}
            {{ '\\\\' if char in '\\^$.|?*+()[]{}' else '' }}{{ char }}
        {%- endfor -%}
    {%- endset -%}
    regexp_substr( {{ joined }} ,'([^{{ mark }}]+{{ mark }}){{ '{1,' ~ (limit_num - 1) ~ '}' }}[^{{ mark }}]+' )
{% endmacro %}

{% macro redshift__array_construct(inputs, data_type) -%}
    array( {{ inputs | join(' , ') }} )
{%- endmacro %}

{% macro redshift__array_append(array, new_element) -%}
    {{ dbt._append_by_concat(array, new_element) }}
{%- endmacro %}

{% macro redshift__array_concat(array_1, array_2) -%}
    array_concat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}

{% macro redshift__current_timestamp() -%}
    getdate()
{%- endmacro %}

{% macro redshift__current_timestamp_backcompat() -%}
    getdate()
{%- endmacro %}

{% macro redshift__current_timestamp_in_utc_backcompat() -%}
    getdate()
{%- endmacro %}

{% macro redshift__snapshot_get_time() -%}
    {{ current_timestamp() }}::timestamp
{%- endmacro %}

{% macro redshift__last_day(date, datepart) %}
    {{ dbt.default_last_day(date, datepart) }}
{% endmacro %}

{% macro redshift__dateadd(datepart, interval, from_date_or_timestamp) -%}
    {{ dbt.default__dateadd(datepart, interval, from_date_or_timestamp) }}
{%- endmacro %}

{% macro redshift__datediff(first_date, second_date, datepart) -%}
    {{ dbt.default__datediff(first_date, second_date, datepart) }}
{%- endmacro %}
