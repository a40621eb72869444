{% macro unpivot_each(relation, columns) %}
    {% for column in columns %}
    select customer_id, '{{ column }}' as channel, {{ column }} as address from {{ relation }}
    {% if not loop.last %}union all{% endif %}
    {% endfor %}
{% endmacro %}
