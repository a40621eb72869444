{# Where Spark's SQL differs from the defaults in dbt.sql. Databricks inherits these. #}

{% macro spark__generate_database_name(custom_database_name=none, node=none) -%}
    {{ return(none) }}
{%- endmacro %}

{% macro spark__type_numeric() -%}
    decimal(28,6)
{%- endmacro %}

{% macro spark__safe_cast(field, type) %}
    {% set bare = field is string and cast_from_string_unsupported_for(type) %}
    cast({{ dbt._without_quotes(field) if bare else field }} as {{ type }})
{% endmacro %}

{% macro cast_from_string_unsupported_for(type) -%}
    {{ return((type | lower).startswith(('struct', 'array', 'map'))) }}
{%- endmacro %}

{% macro spark__concat(fields) -%}
    concat({{ fields | join(', ') }})
{%- endmacro %}

{% macro spark__split_part(string_text, delimiter_text, part_number) %}
    {{ _spark_split(string_text, delimiter_text) }}[({{ _spark_part_index(string_text, delimiter_text, part_number) }})]
{% endmacro %}

{# The delimiter is a regular expression, so a symbol needs escaping. #}
{% macro _spark_split(text, delimiter) -%}
    split( {{ text }}, case when regexp_extract({{ delimiter }}, '([^A-Za-z0-9])(.*)', 1) != '_'
        then concat('\\', {{ delimiter }}) else {{ delimiter }} end )
{%- endmacro %}

{% macro _spark_part_index(text, delimiter, part) -%}
    {{ ' ' ~ dbt._count_delimiters(text, delimiter) ~ ' + 1 + ' ~ part ~ ' ' if part < 0 else (part or 1) - 1 }}
{%- endmacro %}

{% macro spark__escape_single_quotes(expression) -%}
    {{ expression | replace("'", "\\'") }}
{%- endmacro %}

{% macro spark__any_value(expression) -%}
    first({{ expression }})
{%- endmacro %}

{% macro spark__bool_or(expression) -%}
    max({{ expression }})
{%- endmacro %}

{% macro spark__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
    {% set items = ' collect_list(' ~ measure ~ ') ' %}
    array_join({{ ' slice(' ~ items ~ ', 1, ' ~ limit_num ~ ') ' if limit_num else items }}, {{ delimiter_text }})
{% endmacro %}

{% macro spark__array_construct(inputs, data_type) -%}
    array( {{ inputs | join(' , ') }} )
{%- endmacro %}

{% macro spark__array_append(array, new_element) -%}
    {{ dbt._append_by_concat(array, new_element) }}
{%- endmacro %}

{% macro spark__array_concat(array_1, array_2) -%}
    concat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}

{% macro spark__current_timestamp() -%}
    current_timestamp()
{%- endmacro %}

{% macro spark__date(year, month, day) -%}
    to_date('{{ modules.datetime.date(year, month, day) }}', 'yyyy-MM-dd')
{%- endmacro %}

{# Spark's conversions give null for a bad value, which this turns into a failure. #}
{% macro assert_not_null(function, arg) -%}
    {{ return(adapter.dispatch('assert_not_null', 'dbt')(function, arg)) }}
{%- endmacro %}

{% macro spark__assert_not_null(function, arg) %}
    {% set result = function ~ '(' ~ arg ~ ')' %}
    coalesce({{ result }}, nvl2({{ result }}, assert_true({{ result }} is not null), null))
{% endmacro %}

{% macro spark__dateadd(datepart, interval, from_date_or_timestamp) %}
    {% set moment = from_date_or_timestamp %}
    {% set calendar = {'day': ('date_add', 1), 'week': ('date_add', 7), 'month': ('add_months', 1),
                       'quarter': ('add_months', 3), 'year': ('add_months', 12)} %}
    {% set seconds = {'hour': 3600, 'minute': 60, 'second': 1,
                      'millisecond': '(1/1000000)', 'microsecond': '(1/1000000)'} %}
    {% if datepart in calendar %}
        {% set function, factor = calendar[datepart] %}
        {% set day = assert_not_null('date', moment) %}
        to_timestamp( to_unix_timestamp( {{ function }}( {{ day }}, cast({{ interval }} * {{ factor }} as int) ) )
            + to_unix_timestamp({{ assert_not_null('to_timestamp', moment) }}) - to_unix_timestamp({{ day }}) )
    {% elif datepart in seconds %}
        to_timestamp( {{ assert_not_null('to_unix_timestamp', moment) }}
            + cast({{ interval }} * {{ seconds[datepart] }} as int) )
    {% else %}
        {{ dbt._refuse_unit('dateadd', datepart) }}
    {% endif %}
{% endmacro %}

{% macro spark__datediff(first_date, second_date, datepart) %}
    {% if datepart in ('day', 'week', 'month', 'quarter', 'year') %}
        {{ _spark_calendar_diff(assert_not_null('date', first_date), assert_not_null('date', second_date), datepart) }}
    {% else %}
        {{ _spark_clock_diff(first_date, second_date, datepart) }}
    {% endif %}
{% endmacro %}

{# Whole periods, and one more or fewer when what remains crosses a boundary. #}
{% macro _spark_calendar_diff(a, b, unit) -%}
    {%- set days = 'datediff(' ~ b ~ ', ' ~ a ~ ')' -%}
    {%- if unit == 'day' %}{{ return(days) }}{% endif -%}
    {%- if unit == 'year' %}{{ return('year(' ~ b ~ ') - year(' ~ a ~ ')') }}{% endif -%}
    {%- set months = 'months_between(date(' ~ b ~ '), date(' ~ a ~ '))' -%}
    {%- set periods, place, open, close = {
        'week': (days ~ '/7', 'dayofweek(@)', '', ''),
        'month': (months, 'dayofmonth(@)', '', ''),
        'quarter': (months ~ '/3', '(dayofyear(@) - (quarter(@) * 365/4))', '(', ')')}[unit] -%}
    case when {{ a }} < {{ b }} then floor({{ periods }}) else ceil({{ periods }}) end + case
    {% for order, step in (('<', 1), ('>', -1)) %}
        when {{ a }} {{ order }} {{ b }}
            and {{ open }} {{ place | replace('@', b) }} {{ order }} {{ place | replace('@', a) }} {{ close }}
            then {{ step }}
    {% endfor %}
    else 0 end
{%- endmacro %}

{% macro _spark_clock_diff(a, b, unit) -%}
    {%- set seconds = {'hour': 3600, 'minute': 60, 'second': 1,
                       'millisecond': '(1/1000)', 'microsecond': '(1/1000000)'} -%}
    {%- if unit not in seconds %}{{ dbt._refuse_unit('datediff', unit) }}{% endif -%}
    {%- set periods -%}
        ( {{ assert_not_null('to_unix_timestamp', assert_not_null('to_timestamp', b)) }}
        - {{ assert_not_null('to_unix_timestamp', assert_not_null('to_timestamp', a)) }} ) / {{ seconds[unit] }}
    {%- endset -%}
    {%- set fraction = {
        'millisecond': "date_format(@, 'SSS')",
        'microsecond': "regexp_extract(@, '[0-9]{4}-[0-9]{2}-[0-9]{2}.[0-9]{2}:[0-9]{2}:[0-9]{2}.([0-9]{6})', 1)"} -%}
    case when {{ a }} < {{ b }} then ceil({{ periods }}) else floor({{ periods }}) end
    {% if unit in fraction %}
        + cast({{ fraction[unit] | replace('@', b) }} as int) - cast({{ fraction[unit] | replace('@', a) }} as int)
    {% endif %}
{%- endmacro %}
