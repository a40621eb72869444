{# Replaces the macros of fivetran_utils that ask the warehouse, whether or not the package is installed.
   Every source table is taken to exist, and to have the columns that are expected of it unless its own are known. #}

{% macro fill_staging_columns(source_columns, staging_columns) %}
    {% set known = dbt._is_known(source_columns) %}
    {% set present = source_columns | map(attribute='name') | map('lower') | list if known else [] %}
    {% if not known %} /* {{ source_columns }} */ {% endif %}
    {% for column in staging_columns %}
        {% set name = fivetran_utils.quote_column(column) %}
        {{ '' if loop.first else ',' }}
        {{ name if not known or column.name | lower in present else 'cast(null as ' ~ column.datatype ~ ')' }}
            as {{ column.alias or name }}
    {% endfor %}
{% endmacro %}

{% macro quote_column(column) -%}
    {%- if not column.quote %}{{ return(column.name) }}{% endif -%}
    {{ adapter.quote(column.name | upper if target.type == 'snowflake' else column.name) }}
{%- endmacro %}

{% macro union_data(table_identifier, database_variable, schema_variable, default_database, default_schema,
        default_variable, union_schema_variable='union_schemas', union_database_variable='union_databases') -%}
    {%- set places = [] -%}
    {%- for schema in var(union_schema_variable, none) or [] -%}
        {%- do places.append({'name': schema, 'schema': schema,
                              'database': var(database_variable, default_database)}) -%}
    {%- else -%}
        {%- for database in var(union_database_variable, none) or [] -%}
            {%- do places.append({'database': database, 'schema': var(schema_variable, default_schema)}) -%}
        {%- endfor -%}
    {%- endfor -%}
    {%- set source_names = {'linkedin_company_pages': 'linkedin_pages',
                            'instagram_business_pages': 'instagram_business'} -%}
    {{ fivetran_utils._union_places(places, source_names.get(default_schema, default_schema), table_identifier) }}
{%- endmacro %}

{% macro union_connections(connection_dictionary, single_source_name, single_table_name, default_identifier=none) -%}
    {{ fivetran_utils._union_places(
        var(connection_dictionary, none) or [], single_source_name, single_table_name, default_identifier) }}
{%- endmacro %}

{% macro _union_places(places, source_name, table, identifier=none) -%}
    {%- if not places %}{{ return('select * from ' ~ source(source_name, table)) }}{% endif -%}
    {%- set relations = [] -%}
    {%- for place in places -%}
        {%- do relations.append(source(place.name, table) if place.name and var('has_defined_sources', false)
            else api.Relation.create(place.database or target.database, place.schema, identifier or table)) -%}
    {%- endfor -%}
    {{ dbt_utils.union_relations(relations) }}
{%- endmacro %}

{# These two read the column that the unions above add, so they are replaced with them. #}
{% macro apply_source_relation(package_name, use_package_prefix=true) %}
    {% if fivetran_utils._count_connections(package_name, use_package_prefix) %}
        , _dbt_source_relation as source_relation
    {% else %}
        , '{{ var(package_name ~ '_database', target.database) }}' || '.'||
            '{{ var(package_name ~ '_schema', package_name) }}' as source_relation
    {% endif %}
{% endmacro %}

{% macro partition_by_source_relation(package_name, has_other_partitions='yes', alias=none,
        package_prefix_union_variable=true) -%}
    {%- if fivetran_utils._count_connections(package_name, package_prefix_union_variable) > 1 -%}
        {{ 'partition by' if has_other_partitions == 'no' else ',' }} {{ alias ~ '.' if alias else '' }}source_relation
    {%- endif -%}
{%- endmacro %}

{% macro _count_connections(package, prefixed) -%}
    {%- set union = package ~ '_union_' if prefixed else 'union_' -%}
    {{ return((var(package ~ '_sources', []) or var(union ~ 'schemas', []) or var(union ~ 'databases', [])) | length) }}
{%- endmacro %}
