{% set payment_types = ['card', 'cash', 'coupon', 'voucher'] %}

{% for payment_type in payment_types %} {# expect: warning union-loop #}
    {% for processor in var('processors') %}
    select order_id, '{{ processor }}' as processor, {{ payment_type }}_amount as amount
    from {{ ref('orders') }}
    {% if not loop.last %}union all{% endif %}
    {% endfor %}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
