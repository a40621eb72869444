{# Replaces the macro of dbt_date that asks the warehouse, whether or not the package is installed. #}

{% macro date_spine(datepart, start_date, end_date) -%}
    {{ dbt.default__date_spine(datepart, start_date, end_date) }}
{%- endmacro %}
