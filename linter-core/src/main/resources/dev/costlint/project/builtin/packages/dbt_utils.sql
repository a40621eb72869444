{# Stands in for dbt_utils when it is not installed. The macros that ask the warehouse are in offline/. #}

{# Keys and rows #}

{% macro generate_surrogate_key(field_list) -%}
    {%- set as_empty = var('surrogate_key_treat_nulls_as_empty_strings', false) -%}
    {{ dbt_utils._hash_fields(field_list, '' if as_empty else '_dbt_utils_surrogate_key_null_') }}
{%- endmacro %}

{% macro surrogate_key(field_list) -%}
    {{ dbt_utils._hash_fields([field_list] + varargs | list if field_list is string else field_list, '') }}
{%- endmacro %}

{% macro _hash_fields(fields, null_text) -%}
    {%- set text_type = dbt.type_string() -%}
    {%- set parts = [] -%}
    {%- for field in fields -%}
        {%- do parts.extend(["'-'", 'coalesce(cast(' ~ field ~ ' as ' ~ text_type ~ "), '" ~ null_text ~ "')"]) -%}
    {%- endfor -%}
    {{ dbt.hash(dbt.concat(parts[1:])) }}
{%- endmacro %}

{% macro group_by(n) %}
    group by {{ range(1, n + 1) | join(',') }}
{%- endmacro %}

{% macro deduplicate(relation, partition_by, order_by) %}
    {% set rank = 'row_number() over ( partition by ' ~ partition_by ~ ' order by ' ~ order_by ~ ' )' %}
    {% if adapter.type() in ('snowflake', 'databricks', 'redshift') %}
        select * from {{ relation }} {{ 'as tt' if adapter.type() == 'redshift' else '' }} qualify {{ rank }} = 1
    {% elif adapter.type() == 'postgres' %}
        select distinct on ({{ partition_by }}) * from {{ relation }} order by {{ partition_by }},{{ order_by }}
    {% elif adapter.type() == 'bigquery' %}
        select unique.* from (
            select array_agg ( original order by {{ order_by }} limit 1 )[offset(0)] unique
            from {{ relation }} original group by {{ partition_by }}
        )
    {% else %}
        with row_numbered as ( select _inner.*, {{ rank }} as rn from {{ relation }} as _inner )
        select distinct data.* from {{ relation }} as data natural join row_numbered where row_numbered.rn = 1
    {% endif %}
{% endmacro %}

{% macro pivot(column, values, alias=true, agg='sum', cmp='=', prefix='', suffix='', then_value=1,
        else_value=0, quote_identifiers=true, distinct=false) %}
    {% for value in values %}
        {% set name = prefix ~ value ~ suffix %}
        {{ '' if loop.first else ',' }}
        {{ agg }}( {{ 'distinct' if distinct else '' }} case
            when {{ column }} {{ cmp }} '{{ dbt.escape_single_quotes(value) }}' then {{ then_value }}
            else {{ else_value }} end )
        {% if alias %} as {{ adapter.quote(name) if quote_identifiers else dbt_utils.slugify(name) }} {% endif %}
    {% endfor %}
{% endmacro %}

{% macro generate_series(upper_bound) -%}
    {{ dbt._series_of_bits(upper_bound) }}
{%- endmacro %}

{% macro get_powers_of_two(upper_bound) -%}
    {{ return(dbt.get_powers_of_two(upper_bound)) }}
{%- endmacro %}

{% macro get_intervals_between(start_date, end_date, datepart) -%}
    {{ return(dbt.get_intervals_between(start_date, end_date, datepart)) }}
{%- endmacro %}

{% macro get_query_results_as_dict(query) -%}
    {{ return(run_query(query).columns if execute else {}) }}
{%- endmacro %}

{% macro nullcheck(cols) %}
    {% for column in cols %}
        {{ '' if loop.first else ',' }}
        {% if column.is_string() %} nullif({{ column.name }},'') as {% endif %} {{ column.name }}
    {% endfor %}
{% endmacro %}

{% macro nullcheck_table(relation) %}
    select {{ dbt_utils.nullcheck(adapter.get_columns_in_relation(relation)) }} from {{ relation }}
{% endmacro %}

{# Numbers #}

{% macro safe_add(field_list) -%}
    coalesce({{ field_list | join(', 0) + coalesce(') }}, 0)
{%- endmacro %}

{% macro safe_subtract(field_list) -%}
    coalesce({{ field_list | join(', 0) - coalesce(') }}, 0)
{%- endmacro %}

{% macro safe_divide(numerator, denominator) -%}
    ( {{ numerator }} ) / nullif( ( {{ denominator }} ), 0)
{%- endmacro %}

{% macro haversine_distance(lat1, lon1, lat2, lon2, unit='mi') -%}
    2 * 3961 * asin(sqrt(power((sin(radians(({{ lat2 }} - {{ lat1 }}) / 2))), 2)
        + cos(radians({{ lat1 }})) * cos(radians({{ lat2 }}))
        * power((sin(radians(({{ lon2 }} - {{ lon1 }}) / 2))), 2))) * {{ 1.60934 if unit == 'km' else 1 }}
{%- endmacro %}

{% macro width_bucket(expr, min_value, max_value, num_buckets) -%}
    width_bucket({{ expr }}, {{ min_value }}, {{ max_value }}, {{ num_buckets }} )
{%- endmacro %}

{# URLs #}

{% macro get_url_host(field) -%}
    {%- set address = dbt_utils._without_scheme(dbt.replace(field, "'android-app://'", "''")) -%}
    {{ dbt_utils._before_query(dbt.split_part(address, "'/'", 1)) }}
{%- endmacro %}

{% macro get_url_path(field) -%}
    {%- set address = dbt_utils._without_scheme(field) -%}
    {%- set host_length -%}
        coalesce( nullif({{ dbt.position("'/'", address) }}, 0), {{ dbt.position("'?'", address) }} - 1 )
    {%- endset -%}
    {{ dbt_utils._before_query(dbt.right(address, dbt.length(address) ~ '-' ~ host_length)) }}
{%- endmacro %}

{% macro get_url_parameter(field, url_parameter) -%}
    nullif({{ dbt.split_part(dbt.split_part(field, "'" ~ url_parameter ~ "='", 2), "'&'", 1) }},'')
{%- endmacro %}

{% macro _without_scheme(url) -%}
    {{ dbt.replace(dbt.replace(url, "'http://'", "''"), "'https://'", "''") }}
{%- endmacro %}

{% macro _before_query(url) -%}
    {{ dbt.safe_cast(dbt.split_part(url, "'?'", 1), dbt.type_string()) }}
{%- endmacro %}

{# Jinja values #}

{% macro slugify(string) -%}
    {%- set words = modules.re.sub('[ -]+', '_', (string or '') | lower) -%}
    {%- set slug = modules.re.sub('[^a-z0-9_]', '', words) -%}
    {{ '_' if slug[:1].isdigit() else '' }}{{ slug }}
{%- endmacro %}

{% macro pretty_time(format='%H:%M:%S') -%}
    {{ modules.datetime.datetime.now().strftime(format) }}
{%- endmacro %}

{% macro pretty_log_format(message) -%}
    {{ dbt_utils.pretty_time() }} + {{ message }}
{%- endmacro %}

{# These only log or check their arguments, and print nothing. #}
{% macro log_info(message) %}{% endmacro %}
{% macro _is_relation(obj, macro) %}{% endmacro %}
{% macro _is_ephemeral(obj, macro) %}{% endmacro %}

{# Before version 1.0 the package had the cross-database macros that dbt has now. #}
{% macro current_timestamp() %}{{ dbt.current_timestamp_backcompat() }}{% endmacro %}
{% macro current_timestamp_in_utc() %}{{ dbt.current_timestamp_in_utc_backcompat() }}{% endmacro %}
{% macro any_value() %}{{ dbt.any_value(*varargs, **kwargs) }}{% endmacro %}
{% macro array_append() %}{{ dbt.array_append(*varargs, **kwargs) }}{% endmacro %}
{% macro array_concat() %}{{ dbt.array_concat(*varargs, **kwargs) }}{% endmacro %}
{% macro array_construct() %}{{ dbt.array_construct(*varargs, **kwargs) }}{% endmacro %}
{% macro bool_or() %}{{ dbt.bool_or(*varargs, **kwargs) }}{% endmacro %}
{% macro cast_bool_to_text() %}{{ dbt.cast_bool_to_text(*varargs, **kwargs) }}{% endmacro %}
{% macro concat() %}{{ dbt.concat(*varargs, **kwargs) }}{% endmacro %}
{% macro date_trunc() %}{{ dbt.date_trunc(*varargs, **kwargs) }}{% endmacro %}
{% macro dateadd() %}{{ dbt.dateadd(*varargs, **kwargs) }}{% endmacro %}
{% macro datediff() %}{{ dbt.datediff(*varargs, **kwargs) }}{% endmacro %}
{% macro escape_single_quotes() %}{{ dbt.escape_single_quotes(*varargs, **kwargs) }}{% endmacro %}
{% macro except() %}{{ dbt.except() }}{% endmacro %}
{% macro hash() %}{{ dbt.hash(*varargs, **kwargs) }}{% endmacro %}
{% macro intersect() %}{{ dbt.intersect() }}{% endmacro %}
{% macro last_day() %}{{ dbt.last_day(*varargs, **kwargs) }}{% endmacro %}
{% macro length() %}{{ dbt.length(*varargs, **kwargs) }}{% endmacro %}
{% macro listagg() %}{{ dbt.listagg(*varargs, **kwargs) }}{% endmacro %}
{% macro position() %}{{ dbt.position(*varargs, **kwargs) }}{% endmacro %}
{% macro replace() %}{{ dbt.replace(*varargs, **kwargs) }}{% endmacro %}
{% macro right() %}{{ dbt.right(*varargs, **kwargs) }}{% endmacro %}
{% macro safe_cast() %}{{ dbt.safe_cast(*varargs, **kwargs) }}{% endmacro %}
{% macro split_part() %}{{ dbt.split_part(*varargs, **kwargs) }}{% endmacro %}
{% macro string_literal() %}{{ dbt.string_literal(*varargs, **kwargs) }}{% endmacro %}
{% macro type_bigint() %}{{ dbt.type_bigint() }}{% endmacro %}
{% macro type_boolean() %}{{ dbt.type_boolean() }}{% endmacro %}
{% macro type_float() %}{{ dbt.type_float() }}{% endmacro %}
{% macro type_int() %}{{ dbt.type_int() }}{% endmacro %}
{% macro type_numeric() %}{{ dbt.type_numeric() }}{% endmacro %}
{% macro type_string() %}{{ dbt.type_string() }}{% endmacro %}
{% macro type_timestamp() %}{{ dbt.type_timestamp() }}{% endmacro %}
