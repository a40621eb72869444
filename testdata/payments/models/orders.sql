{{ config(materialized='incremental', unique_key='order_id') }}

select order_id, customer_id, ordered_at, card_amount, cash_amount, coupon_amount, voucher_amount
from {{ source('shop', 'raw_orders') }}
{% if is_incremental() %}
where ordered_at > (select {{ dbt.dateadd('day', -1, 'max(ordered_at)') }} from {{ this }})
{% endif %}
