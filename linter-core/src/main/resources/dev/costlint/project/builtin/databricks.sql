{# Where Databricks' SQL differs from Spark's. #}

{% macro databricks__generate_database_name(custom_database_name=none, node=none) -%}
    {{ return(target.database if custom_database_name is none else custom_database_name) }}
{%- endmacro %}

{% macro databricks__split_part(string_text, delimiter_text, part_number) %}
    get({{ _spark_split(string_text, delimiter_text) }},
        {{ _spark_part_index(string_text, delimiter_text, part_number) }})
{% endmacro %}

{% macro databricks__dateadd(datepart, interval, from_date_or_timestamp) -%}
    {%- if not adapter.has_dbr_capability('timestampdiff') -%}
        {{ return(spark__dateadd(datepart, interval, from_date_or_timestamp)) }}
    {%- endif -%}
    timestampadd({{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }})
{%- endmacro %}

{% macro databricks__datediff(first_date, second_date, datepart) -%}
    {%- if not adapter.has_dbr_capability('timestampdiff') -%}
        {{ return(spark__datediff(first_date, second_date, datepart)) }}
    {%- endif -%}
    timestampdiff({{ datepart }}, {{ date_trunc(datepart, first_date) }}, {{ date_trunc(datepart, second_date) }})
{%- endmacro %}
