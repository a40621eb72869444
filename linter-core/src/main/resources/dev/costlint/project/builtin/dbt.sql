{# The macros that dbt gives every project. Each dispatches, so that an adapter or a project can replace it.
   Spaces stand where dbt's own SQL has white space, because callers may glue the result to their own text. #}

{# Names of relations #}

{% macro generate_database_name(custom_database_name=none, node=none) -%}
    {{ return(adapter.dispatch('generate_database_name', 'dbt')(custom_database_name, node)) }}
{%- endmacro %}
{% macro default__generate_database_name(custom_database_name=none, node=none) -%}
    {{ target.database if custom_database_name is none else custom_database_name }}
{%- endmacro %}

{% macro generate_schema_name(custom_schema_name=none, node=none) -%}
    {{ return(adapter.dispatch('generate_schema_name', 'dbt')(custom_schema_name, node)) }}
{%- endmacro %}
{% macro default__generate_schema_name(custom_schema_name=none, node=none) -%}
    {{ target.schema }}{{ '' if custom_schema_name is none else '_' ~ (custom_schema_name | trim) }}
{%- endmacro %}

{% macro generate_schema_name_for_env(custom_schema_name, node) -%}
    {{ target.schema if custom_schema_name is none or target.name != 'prod' else custom_schema_name | trim }}
{%- endmacro %}

{% macro generate_alias_name(custom_alias_name=none, node=none) -%}
    {{ return(adapter.dispatch('generate_alias_name', 'dbt')(custom_alias_name, node)) }}
{%- endmacro %}
{% macro default__generate_alias_name(custom_alias_name=none, node=none) -%}
    {%- if custom_alias_name %}{{ return(custom_alias_name | trim) }}{% endif -%}
    {{ node.name }}{{ '_v' ~ (node.version | replace('.', '_')) if node.version else '' }}
{%- endmacro %}

{% macro generate_latest_version_pointer_alias(custom_alias_name=none, node=none) -%}
    {{ return(adapter.dispatch('generate_latest_version_pointer_alias', 'dbt')(custom_alias_name, node)) }}
{%- endmacro %}
{% macro default__generate_latest_version_pointer_alias(custom_alias_name=none, node=none) -%}
    {{ custom_alias_name | trim if custom_alias_name else node.name }}
{%- endmacro %}

{# Types and casts #}

{% macro type_string() -%}
    {{ return(adapter.dispatch('type_string', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_string() -%}
    {{ api.Column.translate_type('string') }}
{%- endmacro %}

{% macro type_timestamp() -%}
    {{ return(adapter.dispatch('type_timestamp', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_timestamp() -%}
    {{ api.Column.translate_type('timestamp') }}
{%- endmacro %}

{% macro type_float() -%}
    {{ return(adapter.dispatch('type_float', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_float() -%}
    {{ api.Column.translate_type('float') }}
{%- endmacro %}

{% macro type_numeric() -%}
    {{ return(adapter.dispatch('type_numeric', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_numeric() -%}
    {{ api.Column.numeric_type('numeric', 28, 6) }}
{%- endmacro %}

{% macro type_bigint() -%}
    {{ return(adapter.dispatch('type_bigint', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_bigint() -%}
    {{ api.Column.translate_type('bigint') }}
{%- endmacro %}

{% macro type_int() -%}
    {{ return(adapter.dispatch('type_int', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_int() -%}
    {{ api.Column.translate_type('integer') }}
{%- endmacro %}

{% macro type_boolean() -%}
    {{ return(adapter.dispatch('type_boolean', 'dbt')()) }}
{%- endmacro %}
{% macro default__type_boolean() -%}
    {{ api.Column.translate_type('boolean') }}
{%- endmacro %}

{% macro cast(field, type) -%}
    {{ return(adapter.dispatch('cast', 'dbt')(field, type)) }}
{%- endmacro %}
{% macro default__cast(field, type) %}
    cast({{ field }} as {{ type }})
{% endmacro %}

{% macro safe_cast(field, type) -%}
    {{ return(adapter.dispatch('safe_cast', 'dbt')(field, type)) }}
{%- endmacro %}
{% macro default__safe_cast(field, type) %}
    cast({{ field }} as {{ type }})
{% endmacro %}

{% macro cast_bool_to_text(field) -%}
    {{ return(adapter.dispatch('cast_bool_to_text', 'dbt')(field)) }}
{%- endmacro %}
{% macro default__cast_bool_to_text(field) %}
    cast({{ field }} as {{ api.Column.translate_type('string') }})
{% endmacro %}

{# Text #}

{% macro concat(fields) -%}
    {{ return(adapter.dispatch('concat', 'dbt')(fields)) }}
{%- endmacro %}
{% macro default__concat(fields) -%}
    {{ fields | join(' || ') }}
{%- endmacro %}

{% macro hash(field) -%}
    {{ return(adapter.dispatch('hash', 'dbt')(field)) }}
{%- endmacro %}
{% macro default__hash(field) -%}
    md5(cast({{ field }} as {{ api.Column.translate_type('string') }}))
{%- endmacro %}

{% macro length(expression) -%}
    {{ return(adapter.dispatch('length', 'dbt')(expression)) }}
{%- endmacro %}
{% macro default__length(expression) %}
    length( {{ expression }} )
{%- endmacro %}

{% macro position(substring_text, string_text) -%}
    {{ return(adapter.dispatch('position', 'dbt')(substring_text, string_text)) }}
{%- endmacro %}
{% macro default__position(substring_text, string_text) %}
    position( {{ substring_text }} in {{ string_text }} )
{%- endmacro %}

{% macro replace(field, old_chars, new_chars) -%}
    {{ return(adapter.dispatch('replace', 'dbt')(field, old_chars, new_chars)) }}
{%- endmacro %}
{% macro default__replace(field, old_chars, new_chars) %}
    replace( {{ field }}, {{ old_chars }}, {{ new_chars }} )
{% endmacro %}

{% macro right(string_text, length_expression) -%}
    {{ return(adapter.dispatch('right', 'dbt')(string_text, length_expression)) }}
{%- endmacro %}
{% macro default__right(string_text, length_expression) %}
    right( {{ string_text }}, {{ length_expression }} )
{%- endmacro %}

{% macro split_part(string_text, delimiter_text, part_number) -%}
    {{ return(adapter.dispatch('split_part', 'dbt')(string_text, delimiter_text, part_number)) }}
{%- endmacro %}
{% macro default__split_part(string_text, delimiter_text, part_number) %}
    split_part( {{ string_text }}, {{ delimiter_text }}, {{ part_number }} )
{% endmacro %}

{% macro string_literal(value) -%}
    {{ return(adapter.dispatch('string_literal', 'dbt')(value)) }}
{%- endmacro %}
{% macro default__string_literal(value) -%}
    '{{ value }}'
{%- endmacro %}

{% macro escape_single_quotes(expression) -%}
    {{ return(adapter.dispatch('escape_single_quotes', 'dbt')(expression)) }}
{%- endmacro %}
{% macro default__escape_single_quotes(expression) -%}
    {{ expression | replace("'", "''") }}
{%- endmacro %}

{% macro _count_delimiters(text, delimiter) -%}
    length({{ text }}) - length( replace({{ text }}, {{ delimiter }}, '') )
{%- endmacro %}

{# For engines whose split_part counts only from the start. #}
{% macro _split_part_from_either_end(text, delimiter, part) -%}
    {{ dbt.default__split_part(
        text, delimiter, dbt._count_delimiters(text, delimiter) ~ ' + 2 + ' ~ part if part < 0 else part) }}
{%- endmacro %}

{% macro _right_by_substr(text, size, padding='') %}
    case when {{ size }} = 0 then '' else substr({{ padding }}{{ text }}, -1 * ({{ size }}){{ padding }}) end
{%- endmacro %}

{% macro _without_quotes(text) -%}
    {{ text.strip('"').strip("'") }}
{%- endmacro %}

{# Aggregates, comparisons and set operators #}

{% macro any_value(expression) -%}
    {{ return(adapter.dispatch('any_value', 'dbt')(expression)) }}
{%- endmacro %}
{% macro default__any_value(expression) -%}
    any_value({{ expression }})
{%- endmacro %}

{% macro bool_or(expression) -%}
    {{ return(adapter.dispatch('bool_or', 'dbt')(expression)) }}
{%- endmacro %}
{% macro default__bool_or(expression) -%}
    bool_or({{ expression }})
{%- endmacro %}

{% macro listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
    {{ return(adapter.dispatch('listagg', 'dbt')(measure, delimiter_text, order_by_clause, limit_num)) }}
{%- endmacro %}
{% macro default__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
    {%- set ordering = 'within group (' ~ order_by_clause ~ ')' if order_by_clause else '' -%}
    {%- if not limit_num -%}
        listagg( {{ measure }}, {{ delimiter_text }} ) {{ ordering }}
    {%- else -%}
        array_to_string( array_slice( array_agg( {{ measure }} ){{ ordering }} ,0 ,{{ limit_num }} ),
            {{ delimiter_text }} )
    {%- endif %}
{% endmacro %}

{% macro equals(expr1, expr2) -%}
    {{ return(adapter.dispatch('equals', 'dbt')(expr1, expr2)) }}
{%- endmacro %}
{% macro default__equals(expr1, expr2) -%}
    {%- set same = '(' ~ expr1 ~ ' = ' ~ expr2 ~ ')' -%}
    {%- if not adapter.behavior.enable_truthy_nulls_equals_macro.no_warn %}{{ return(same) }}{% endif -%}
    case when ({{ same }} or ({{ expr1 }} is null and {{ expr2 }} is null)) then 0 else 1 end = 0
{%- endmacro %}

{% macro _equals_by_distinctness(left, right) -%}
    {%- set null_safe = adapter.behavior.enable_truthy_nulls_equals_macro.no_warn -%}
    ({{ left }} {{ 'IS NOT DISTINCT FROM' if null_safe else '=' }} {{ right }})
{%- endmacro %}

{% macro except() -%}
    {{ return(adapter.dispatch('except', 'dbt')()) }}
{%- endmacro %}
{% macro default__except() %}
    except
{% endmacro %}

{% macro intersect() -%}
    {{ return(adapter.dispatch('intersect', 'dbt')()) }}
{%- endmacro %}
{% macro default__intersect() %}
    intersect
{% endmacro %}

{# Arrays #}

{% macro array_construct(inputs=[], data_type=api.Column.translate_type('integer')) -%}
    {{ return(adapter.dispatch('array_construct', 'dbt')(inputs, data_type)) }}
{%- endmacro %}
{% macro default__array_construct(inputs=[], data_type=api.Column.translate_type('integer')) -%}
    {{ 'array[ ' ~ inputs | join(' , ') ~ ' ]' if inputs else 'array[]::' ~ data_type ~ '[]' }}
{%- endmacro %}

{% macro array_append(array, new_element) -%}
    {{ return(adapter.dispatch('array_append', 'dbt')(array, new_element)) }}
{%- endmacro %}
{% macro default__array_append(array, new_element) -%}
    array_append({{ array }}, {{ new_element }})
{%- endmacro %}

{% macro array_concat(array_1, array_2) -%}
    {{ return(adapter.dispatch('array_concat', 'dbt')(array_1, array_2)) }}
{%- endmacro %}
{% macro default__array_concat(array_1, array_2) -%}
    array_cat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}

{% macro _append_by_concat(array, element) -%}
    {{ array_concat(array, array_construct([element])) }}
{%- endmacro %}

{# Dates and times #}

{% macro current_timestamp() -%}
    {{ return(adapter.dispatch('current_timestamp', 'dbt')()) }}
{%- endmacro %}
{% macro default__current_timestamp() -%}
    {{ exceptions.raise_compiler_error('current_timestamp is not defined for ' ~ adapter.type()) }}
{%- endmacro %}

{% macro current_timestamp_backcompat() -%}
    {{ return(adapter.dispatch('current_timestamp_backcompat', 'dbt')()) }}
{%- endmacro %}
{% macro default__current_timestamp_backcompat() %}
    current_timestamp::timestamp
{% endmacro %}

{% macro current_timestamp_in_utc_backcompat() -%}
    {{ return(adapter.dispatch('current_timestamp_in_utc_backcompat', 'dbt')()) }}
{%- endmacro %}
{% macro default__current_timestamp_in_utc_backcompat() -%}
    {{ dbt.current_timestamp_backcompat() }}
{%- endmacro %}

{% macro snapshot_get_time() -%}
    {{ return(adapter.dispatch('snapshot_get_time', 'dbt')()) }}
{%- endmacro %}
{% macro default__snapshot_get_time() %}
    {{ current_timestamp() }}
{% endmacro %}

{% macro date(year, month, day) -%}
    {{ return(adapter.dispatch('date', 'dbt')(year, month, day)) }}
{%- endmacro %}
{% macro default__date(year, month, day) -%}
    to_date('{{ modules.datetime.date(year, month, day) }}', 'YYYY-MM-DD')
{%- endmacro %}

{% macro date_trunc(datepart, date) -%}
    {{ return(adapter.dispatch('date_trunc', 'dbt')(datepart, date)) }}
{%- endmacro %}
{% macro default__date_trunc(datepart, date) -%}
    date_trunc('{{ datepart }}', {{ date }})
{%- endmacro %}

{% macro dateadd(datepart, interval, from_date_or_timestamp) -%}
    {{ return(adapter.dispatch('dateadd', 'dbt')(datepart, interval, from_date_or_timestamp)) }}
{%- endmacro %}
{% macro default__dateadd(datepart, interval, from_date_or_timestamp) %}
    dateadd( {{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }} )
{% endmacro %}

{% macro datediff(first_date, second_date, datepart) -%}
    {{ return(adapter.dispatch('datediff', 'dbt')(first_date, second_date, datepart)) }}
{%- endmacro %}
{% macro default__datediff(first_date, second_date, datepart) -%}
    datediff( {{ datepart }}, {{ first_date }}, {{ second_date }} )
{%- endmacro %}

{% macro last_day(date, datepart) -%}
    {{ return(adapter.dispatch('last_day', 'dbt')(date, datepart)) }}
{%- endmacro %}
{% macro default__last_day(date, datepart) -%}
    {{ dbt.default_last_day(date, datepart) }}
{%- endmacro %}

{% macro default_last_day(date, datepart) -%}
    {{ dbt._day_before(dbt.dateadd(datepart, 1, dbt.date_trunc(datepart, date))) }}
{%- endmacro %}

{% macro _day_before(moment) -%}
    cast( {{ dbt.dateadd('day', -1, moment) }} as date)
{%- endmacro %}

{# For engines with no interval of a quarter. #}
{% macro _last_day_by_months(date, datepart) -%}
    {%- if datepart != 'quarter' %}{{ return(dbt.default_last_day(date, datepart)) }}{% endif -%}
    {{ dbt._day_before(dbt.dateadd('month', 3, dbt.date_trunc(datepart, date))) }}
{%- endmacro %}

{# Counts week boundaries: whole weeks, and one more or fewer when the remaining days cross one. #}
{% macro _weeks_between(first, second, first_weekday, second_weekday, division='/') -%}
    ({{ datediff(first, second, 'day') }} {{ division }} 7 + case
        when {{ first_weekday }} <= {{ second_weekday }} then case when {{ first }} <= {{ second }} then 0 else -1 end
        else case when {{ first }} <= {{ second }} then 1 else 0 end
    end)
{%- endmacro %}

{# Trino and Athena share an engine, but dbt makes neither the other's parent. #}
{% macro _presto_datediff(first, second, unit) %}
    {%- set a, b = 'CAST(' ~ first ~ ' AS TIMESTAMP)', 'CAST(' ~ second ~ ' AS TIMESTAMP)' -%}
    {%- set per_year = {'quarter': 4, 'month': 12} -%}
    {%- set within = {'hour': ('day', 24), 'minute': ('hour', 60), 'second': ('minute', 60)} -%}
    {%- set fields = unit ~ '(' ~ b ~ ') - ' ~ unit ~ '(' ~ a ~ ')' %}
    {% if unit in per_year %} ({{ datediff(first, second, 'year') }} * {{ per_year[unit] }}) + {{ fields }}
    {% elif unit in within %} ({{ datediff(first, second, within[unit][0]) }} * {{ within[unit][1] }} + {{ fields }})
    {% elif unit == 'year' %} ({{ fields }})
    {% elif unit == 'week' %} {{ dbt._weeks_between(first, second, 'dow(' ~ a ~ ')', 'dow(' ~ b ~ ')') }}
    {% elif unit == 'day' %} ((to_milliseconds((CAST({{ b }} AS DATE) - CAST({{ a }} AS DATE)))) / 86400000)
    {% elif unit == 'millisecond' %} (to_milliseconds(({{ b }} - {{ a }})))
    {% elif execute %} {{ dbt._refuse_unit('datediff', unit) }}
    {% endif %}
{% endmacro %}

{% macro _refuse_unit(macro_name, unit) -%}
    {{ exceptions.raise_compiler_error(macro_name ~ " has no date part '" ~ unit ~ "' on " ~ adapter.type()) }}
{%- endmacro %}

{% macro convert_datetime(date_str, date_fmt) -%}
    {{ return(modules.datetime.datetime.strptime(date_str.strip(), date_fmt)) }}
{%- endmacro %}

{% macro dates_in_range(start_date_str, end_date_str=none, in_fmt='%Y%m%d', out_fmt='%Y%m%d') -%}
    {%- set first = convert_datetime(start_date_str, in_fmt) -%}
    {%- set last = first if end_date_str is none else convert_datetime(end_date_str, in_fmt) -%}
    {%- if last < first %}{{ exceptions.raise_compiler_error(first ~ ' is after ' ~ last) }}{% endif -%}
    {%- set dates = [] -%}
    {%- for offset in range((last - first).days + 1) -%}
        {%- set day = first + modules.datetime.timedelta(offset) -%}
        {%- do dates.append(day.strftime(out_fmt) if out_fmt else day) -%}
    {%- endfor -%}
    {{ return(dates) }}
{%- endmacro %}

{% macro partition_range(raw_partition_date, date_fmt='%Y%m%d') -%}
    {%- set ends = (raw_partition_date | string).split(',') -%}
    {%- if ends | length > 2 -%}
        {{ exceptions.raise_compiler_error('expected START or START,END but got ' ~ raw_partition_date) }}
    {%- endif -%}
    {{ return(dates_in_range(ends[0], ends[-1], date_fmt)) }}
{%- endmacro %}

{% macro py_current_timestring() -%}
    {{ return(modules.datetime.datetime.now().strftime('%Y%m%d%H%M%S%f')) }}
{%- endmacro %}

{# Series #}

{% macro get_powers_of_two(upper_bound) -%}
    {{ return(adapter.dispatch('get_powers_of_two', 'dbt')(upper_bound)) }}
{%- endmacro %}
{% macro default__get_powers_of_two(upper_bound) -%}
    {%- if upper_bound <= 0 %}{{ exceptions.raise_compiler_error('upper bound must be positive') }}{% endif -%}
    {%- for bits in range(1, 100) %}{% if 2 ** bits >= upper_bound %}{{ return(bits) }}{% endif %}{% endfor -%}
{%- endmacro %}

{% macro generate_series(upper_bound) -%}
    {{ return(adapter.dispatch('generate_series', 'dbt')(upper_bound)) }}
{%- endmacro %}
{% macro default__generate_series(upper_bound) -%}
    {{ dbt._series_of_bits(upper_bound) }}
{%- endmacro %}

{# A bound that came from a query has no known number of bits. #}
{% macro _series_of_bits(upper_bound) %}
    {% if dbt._is_known(upper_bound) %}
        {% set bits = range(dbt.get_powers_of_two(upper_bound)) %}
        with p as ( select 0 as generated_number union all select 1 ), unioned as (
            select {% for bit in bits %} p{{ bit }}.generated_number * power(2, {{ bit }}) + {% endfor %}
                1 as generated_number
            from {% for bit in bits %} {{ 'cross join' if bit else '' }} p as p{{ bit }} {% endfor %}
        )
        select * from unioned where generated_number <= {{ upper_bound }} order by generated_number
    {% else %}
        {{ dbt._series_by_function(upper_bound) }}
    {% endif %}
{% endmacro %}

{% macro _series_by_function(upper_bound) %}
    select generate_series as generated_number from generate_series(1, {{ upper_bound }})
{% endmacro %}

{% macro get_intervals_between(start_date, end_date, datepart) -%}
    {{ return(adapter.dispatch('get_intervals_between', 'dbt')(start_date, end_date, datepart)) }}
{%- endmacro %}
{% macro default__get_intervals_between(start_date, end_date, datepart) -%}
    {{ return(run_query('select ' ~ dbt.datediff(start_date, end_date, datepart))[0][0] if execute else 1) }}
{%- endmacro %}

{# dbt asks the warehouse how many rows to make. This has the same rows and column, and is only ever analysed. #}
{% macro date_spine(datepart, start_date, end_date) -%}
    {{ return(adapter.dispatch('date_spine', 'dbt')(datepart, start_date, end_date)) }}
{%- endmacro %}
{% macro default__date_spine(datepart, start_date, end_date) %}
    select generate_series as date_{{ datepart }}
    from generate_series({{ start_date }}, {{ end_date }}, interval 1 {{ datepart }})
{% endmacro %}

{# Lists of columns #}

{# Only an unknown is its own attribute. Comparing inside lists keeps the answer from being unknown too. #}
{% macro _is_known(value) -%}
    {{ return([value.anything] != [value]) }}
{%- endmacro %}

{% macro get_quoted_csv(column_names) -%}
    {%- for name in column_names %}{{ adapter.quote(name) }}{{ '' if loop.last else ', ' }}{% endfor -%}
{%- endmacro %}
