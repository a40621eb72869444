{# Where Postgres' SQL differs from the defaults in dbt.sql. Redshift inherits these. #}

{% macro postgres__split_part(string_text, delimiter_text, part_number) -%}
    {{ dbt._split_part_from_either_end(string_text, delimiter_text, part_number) }}
{%- endmacro %}

{% macro postgres__any_value(expression) -%}
    min({{ expression }})
{%- endmacro %}

{% macro postgres__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
    {%- if limit_num -%}
        array_to_string( (array_agg( {{ measure }} {{ order_by_clause or '' }} ))[1:{{ limit_num }}],
            {{ delimiter_text }} )
    {%- else -%}
        string_agg( {{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }} )
    {%- endif %}
{% endmacro %}

{% macro postgres__equals(expr1, expr2) -%}
    {{ dbt._equals_by_distinctness(expr1, expr2) }}
{%- endmacro %}

{% macro postgres__current_timestamp() -%}
    now()
{%- endmacro %}

{% macro postgres__current_timestamp_backcompat() %}
    current_timestamp::{{ type_timestamp() }}
{% endmacro %}

{% macro postgres__current_timestamp_in_utc_backcompat() %}
    (current_timestamp at time zone 'utc')::{{ type_timestamp() }}
{% endmacro %}

{% macro postgres__snapshot_get_time() -%}
    {{ current_timestamp() }}::timestamp without time zone
{%- endmacro %}

{% macro postgres__last_day(date, datepart) -%}
    {{ dbt._last_day_by_months(date, datepart) }}
{%- endmacro %}

{% macro postgres__dateadd(datepart, interval, from_date_or_timestamp) %}
    {{ from_date_or_timestamp }} + ((interval '1 {{ datepart }}') * ({{ interval }}))
{% endmacro %}

{# Most units count the boundaries of a coarser unit, then add the difference of their own field. #}
{% macro postgres__datediff(first_date, second_date, datepart) %}
    {% set within = {
        'quarter': ('year', 4, 'date'), 'month': ('year', 12, 'date'),
        'hour': ('day', 24, 'timestamp'), 'minute': ('hour', 60, 'timestamp'), 'second': ('minute', 60, 'timestamp'),
        'millisecond': ('minute', 60000, 'timestamp'), 'microsecond': ('minute', 60000000, 'timestamp')} %}
    {% if datepart in within %}
        {% set coarser, factor, type = within[datepart] %}
        ({{ datediff(first_date, second_date, coarser) }} * {{ factor }}
            + {{ _postgres_field(datepart, second_date, type) }} - {{ _postgres_field(datepart, first_date, type) }})
    {% elif datepart == 'year' %}
        ({{ _postgres_field('year', second_date, 'date') }} - {{ _postgres_field('year', first_date, 'date') }})
    {% elif datepart == 'week' %}
        {{ dbt._weeks_between(first_date, second_date,
            _postgres_field('dow', first_date, 'timestamp'), _postgres_field('dow', second_date, 'timestamp')) }}
    {% elif datepart == 'day' %}
        (({{ second_date }})::date - ({{ first_date }})::date)
    {% else %}
        {{ dbt._refuse_unit('datediff', datepart) }}
    {% endif %}
{% endmacro %}

{% macro _postgres_field(unit, moment, type) -%}
    {%- set field = "date_part('" ~ unit ~ "', (" ~ moment ~ ')::' ~ type ~ ')' -%}
    {{ 'floor(' ~ field ~ ')' if unit.endswith('second') else field }}
{%- endmacro %}
