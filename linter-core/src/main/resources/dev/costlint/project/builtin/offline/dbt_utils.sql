{# Replaces the macros of dbt_utils that ask the warehouse, whether or not the package is installed.
   Where the answer is not known, the unknown is printed in a comment, which makes the render approximate. #}

{% macro get_filtered_columns_in_relation(from, except=[]) -%}
    {%- if not execute %}{{ return([]) }}{% endif -%}
    {%- set columns = dbt_utils._columns_except(from, except) -%}
    {{ return(columns | map(attribute='column') | list) }}
{%- endmacro %}

{% macro _columns_except(relation, names) -%}
    {%- set columns = adapter.get_columns_in_relation(relation) -%}
    {%- if not dbt._is_known(columns) %}{{ return(columns) }}{% endif -%}
    {%- set left_out, kept = names | map('lower') | list, [] -%}
    {%- for column in columns if column.column | lower not in left_out %}{% do kept.append(column) %}{% endfor -%}
    {{ return(kept) }}
{%- endmacro %}

{% macro star(from, relation_alias=false, except=[], prefix='', suffix='', quote_identifiers=true,
        unquote_aliases=false, rename={}) -%}
    {%- if not execute %}{{ return('*') }}{% endif -%}
    {%- set qualifier = relation_alias ~ '.' if relation_alias else '' -%}
    {%- set columns = dbt_utils._columns_except(from, except) -%}
    {%- if not dbt._is_known(columns) %}{{ return(qualifier ~ '* /* ' ~ columns ~ ' */') }}{% endif -%}
    {%- if not columns %}{{ return('*') }}{% endif -%}
    {%- set renamed = {} -%}
    {%- for old, new in rename.items() %}{% do renamed.update({old | lower: new}) %}{% endfor -%}
    {%- for column in columns -%}
        {%- set name = column.column -%}
        {%- set alias = prefix ~ name ~ suffix -%}
        {{ '' if loop.first else ',\n  ' }}{{ qualifier }}{{ adapter.quote(name) if quote_identifiers else name }}
        {%- if name | lower in renamed %} as {{ renamed[name | lower] }}
        {%- elif quote_identifiers and unquote_aliases %} as {{ alias }}
        {%- elif prefix or suffix %} as {{ adapter.quote(alias) if quote_identifiers else alias }}
        {%- endif -%}
    {%- endfor -%}
{%- endmacro %}

{% macro union_relations(relations, column_override=none, include=[], exclude=[],
        source_column_name='_dbt_source_relation', where=none) -%}
    {%- if include and exclude -%}
        {{ exceptions.raise_compiler_error('union_relations takes `include` or `exclude`, not both') }}
    {%- endif -%}
    {%- if not execute %}{{ return('') }}{% endif -%}
    {%- set wanted = (include or []) | map('lower') | list -%}
    {%- set union, names_by_input, unknowns = {}, [], [] -%}
    {%- for relation in relations -%}
        {%- set columns = dbt_utils._columns_except(relation, exclude or []) -%}
        {%- do names_by_input.append(columns | map(attribute='column') | list) -%}
        {%- if dbt._is_known(columns) -%}
            {%- for column in columns if not wanted or column.column | lower in wanted -%}
                {%- do union.setdefault(column.column, column) -%}
            {%- endfor -%}
        {%- else -%}
            {%- do unknowns.append(columns) -%}
        {%- endif -%}
    {%- endfor -%}
    {%- for relation in relations %}
        {% set present = names_by_input[loop.index0] %}
        {{ '' if loop.first else 'union all' }} ( select
        {% if source_column_name is not none %}
            cast({{ dbt.string_literal(relation) }} as {{ dbt.type_string() }}) as {{ source_column_name }},
        {% endif %}
        {% if unknowns or not union %}
            * /* {{ unknowns[0] if unknowns else 'no columns' }} */
        {% else %}
            {% for name, column in union.items() %}
                {% set value = adapter.quote(name) if name in present else 'null' %}
                {% set type = (column_override or {}).get(name, column.data_type) %}
                {{ 'cast(' ~ value ~ ' as ' ~ type ~ ')' if dbt._is_known(type) and type else value }}
                    as {{ adapter.quote(name) }} {{ '' if loop.last else ',' }}
            {% endfor %}
        {% endif %}
        from {{ relation }} {{ 'where ' ~ where if where else '' }} )
    {% endfor -%}
{%- endmacro %}

{% macro unpivot(relation=none, cast_to='varchar', exclude=none, remove=none, field_name='field_name',
        value_name='value', quote_identifiers=false) -%}
    {%- if not relation %}{{ exceptions.raise_compiler_error('unpivot needs a `relation`') }}{% endif -%}
    {%- if not execute %}{{ return('') }}{% endif -%}
    {%- set spell = adapter.quote if quote_identifiers else dbt_utils._as_written -%}
    {%- for column in dbt_utils._columns_except(relation, (exclude or []) | list + (remove or []) | list) %}
        {% set is_boolean = dbt._is_known(column.data_type) and column.data_type == 'boolean' %}
        {{ '' if loop.first else 'union all' }}
        select {% for name in exclude or [] %}{{ spell(name) }}, {% endfor %}
            cast('{{ column.column }}' as {{ dbt.type_string() }}) as {{ spell(field_name) }},
            cast( {{ dbt.cast_bool_to_text(spell(column.column)) if is_boolean else spell(column.column) }}
                as {{ cast_to }}) as {{ spell(value_name) }}
        from {{ relation }}
    {% endfor -%}
{%- endmacro %}

{% macro _as_written(name) -%}
    {{ name }}
{%- endmacro %}

{# An accepted_values test lists the values of the whole column, so it cannot answer for a filtered part. #}
{% macro get_column_values(table, column, order_by='count(*) desc', max_records=none, default=none, where=none) -%}
    {%- if not execute %}{{ return([]) }}{% endif -%}
    {%- if default is not none and load_relation(table) is none %}{{ return(default) }}{% endif -%}
    {%- if where -%}
        {{ return(dbt_utils._first_column('select distinct ' ~ column ~ ' from ' ~ table ~ ' where ' ~ where)) }}
    {%- endif -%}
    {%- set values = costlint_accepted_values(table, column) -%}
    {{ return((values[:max_records] or default) if dbt._is_known(values) else values) }}
{%- endmacro %}

{% macro get_single_value(query, default=none) -%}
    {{ return(dbt_utils._first_column(query)[0] if execute else default) }}
{%- endmacro %}

{% macro get_relations_by_pattern(schema_pattern, table_pattern, exclude='', database=target.database) -%}
    {%- set query -%}
        select table_name from information_schema.tables
        where table_schema like '{{ schema_pattern }}' and table_name like '{{ table_pattern }}'
    {%- endset -%}
    {{ return(dbt_utils._first_column(query) if execute else []) }}
{%- endmacro %}

{% macro get_relations_by_prefix(schema, prefix, exclude='', database=target.database) -%}
    {{ return(dbt_utils.get_relations_by_pattern(schema, prefix ~ '%', exclude, database)) }}
{%- endmacro %}

{% macro _first_column(query) -%}
    {{ return(run_query(query).columns[0].values()) }}
{%- endmacro %}

{% macro date_spine(datepart, start_date, end_date) -%}
    {{ dbt.default__date_spine(datepart, start_date, end_date) }}
{%- endmacro %}
