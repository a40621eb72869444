{# Stands in for fivetran_utils when it is not installed. The macros that ask the warehouse are in offline/. #}

{# Expressions #}

{% macro timestamp_add(datepart, interval, from_timestamp) -%}
    {%- if adapter.type() == 'bigquery' -%}
        timestamp_add({{ from_timestamp }}, interval {{ interval }} {{ datepart }})
    {%- elif adapter.type() in ('redshift', 'postgres', 'spark', 'databricks') -%}
        {{ dbt.dateadd(datepart, interval, from_timestamp) }}
    {%- else -%}
        timestampadd( {{ datepart }}, {{ interval }}, {{ from_timestamp }} )
    {%- endif -%}
{%- endmacro %}

{% macro timestamp_diff(first_date, second_date, datepart) -%}
    {%- if adapter.type() == 'bigquery' -%}
        timestamp_diff( {{ second_date }}, {{ first_date }}, {{ datepart }} )
    {%- else -%}
        {%- set difference = dbt.datediff if adapter.type() == 'postgres' else dbt.default__datediff -%}
        {{ difference(first_date, second_date, datepart) }}
    {%- endif -%}
{%- endmacro %}

{% macro string_agg(field_to_agg, delimiter) -%}
    {%- set function = 'listagg' if adapter.type() in ('snowflake', 'redshift') else 'string_agg' -%}
    {{ function }}({{ field_to_agg }}, {{ delimiter }})
{%- endmacro %}

{% macro array_agg(field_to_agg) -%}
    {{ 'listagg(' ~ field_to_agg ~ ", ',')" if adapter.type() == 'redshift' else 'array_agg(' ~ field_to_agg ~ ')' }}
{%- endmacro %}

{% macro max_bool(boolean_field) -%}
    {{ 'max' if adapter.type() in ('snowflake', 'bigquery') else 'bool_or' }}( {{ boolean_field }} )
{%- endmacro %}

{% macro ceiling(num) -%}
    {{ 'ceil' if adapter.type() == 'snowflake' else 'ceiling' }}({{ num }})
{%- endmacro %}

{% macro try_cast(field, type) -%}
    {{ dbt.safe_cast(field, type) }}
{%- endmacro %}

{% macro first_value(first_value_field, partition_field, order_by_field, order='asc') -%}
    first_value( {{ first_value_field }} ignore nulls )
        over (partition by {{ partition_field }} order by {{ order_by_field }} {{ order }} )
{%- endmacro %}

{# Postgres has this only as an aggregate, and callers group for it. #}
{% macro percentile(percentile_field, partition_field, percent) %}
    {% set function = {'bigquery': 'percentile_cont', 'spark': 'percentile', 'databricks': 'percentile'} %}
    {% if adapter.type() in function %} {{ function[adapter.type()] }}( {{ percentile_field }}, {{ percent }})
    {% else %} percentile_cont( {{ percent }} ) within group ( order by {{ percentile_field }} )
    {% endif %}
    {% if adapter.type() != 'postgres' %} over ( partition by {{ partition_field }} ) {% endif %}
{% endmacro %}

{% macro json_parse(string, string_path) -%}
    {%- if adapter.type() == 'snowflake' -%}
        parse_json( {{ string }} ) {% for step in string_path %}[{{ step if step is number else "'" ~ step ~ "'" }}]
        {%- endfor -%}
    {%- elif adapter.type() == 'bigquery' -%}
        json_extract_scalar({{ string }}, '$.{{ string_path | join('.') }}')
    {%- else -%}
        json_extract_path_text({{ string }}, '{{ string_path | join("','") }}' )
    {%- endif -%}
{%- endmacro %}

{% macro json_extract(string, string_path) -%}
    {{ fivetran_utils.json_parse(string, [string_path]) }}
{%- endmacro %}

{% macro extract_url_parameter(field, url_parameter) -%}
    {{ dbt_utils.get_url_parameter(field, url_parameter) }}
{%- endmacro %}

{% macro wrap_in_quotes(object_to_quote) -%}
    {{ adapter.quote(object_to_quote | upper if adapter.type() == 'snowflake' else object_to_quote) }}
{%- endmacro %}

{% macro fivetran_date_spine(datepart, start_date, end_date) -%}
    {{ dbt.date_spine(datepart, start_date, end_date) }}
{%- endmacro %}

{# Columns that a project adds through vars: each entry is a name, or a mapping with a name and perhaps an alias. #}

{% macro add_pass_through_columns(base_columns, pass_through_var) -%}
    {%- for entry in pass_through_var or [] -%}
        {%- set column = {'datatype': dbt.type_string()} -%}
        {%- do column.update(entry if entry is mapping else {'name': entry}) -%}
        {%- do base_columns.append(column) -%}
    {%- endfor -%}
{%- endmacro %}

{% macro fill_pass_through_columns(pass_through_variable) %}
    {% for entry in var(pass_through_variable, none) or [] %}
        , {{ entry.transform_sql ~ ' as' if entry is mapping and entry.transform_sql else '' }}
        {{ fivetran_utils._output_name(entry) }}
    {% endfor %}
{% endmacro %}

{% macro persist_pass_through_columns(pass_through_variable, identifier=none, transform='') %}
    {% for entry in var(pass_through_variable, none) or [] %}
        {% set name = fivetran_utils._output_name(entry) %}
        , {{ transform }}({{ identifier ~ '.' if identifier else '' }}{{ name }}) as {{ name }}
    {% endfor %}
{% endmacro %}

{% macro calculated_fields(variable) %}
    {% for entry in var(variable, none) or [] %} , {{ entry.transform_sql }} as {{ entry.name }} {% endfor %}
{% endmacro %}

{% macro _output_name(entry) -%}
    {{ (entry.alias or entry.name) if entry is mapping else entry }}
{%- endmacro %}

{% macro remove_prefix_from_columns(columns, prefix='', exclude=[]) %}
    {% for column in columns if column.name not in exclude %}
        {{ '' if loop.first else ',' }} {{ column.name }}
        {% if (column.name | lower).startswith(prefix) %} as {{ column.name[prefix | length:] }} {% endif %}
    {% endfor %}
{% endmacro %}

{# Switches #}

{% macro enabled_vars(vars) -%}
    {%- for name in vars if var(name, true) == false %}{{ return(false) }}{% endfor -%}
    {{ return(true) }}
{%- endmacro %}

{% macro enabled_vars_one_true(vars) -%}
    {%- for name in vars if var(name, false) == true %}{{ return(true) }}{% endfor -%}
    {{ return(false) }}
{%- endmacro %}

{% macro add_dbt_source_relation() %}
    {{ ', _dbt_source_relation' if var('union_schemas', none) or var('union_databases', none) else '' }}
{% endmacro %}

{% macro source_relation(union_schema_variable='union_schemas', union_database_variable='union_databases') %}
    {% set unions = var(union_schema_variable, none) or var(union_database_variable, none) %}
    , cast({{ '_dbt_source_relation' if unions else "''" }} as {{ dbt.type_string() }}) as source_relation
{% endmacro %}
