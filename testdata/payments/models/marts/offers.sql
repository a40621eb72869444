with customers as (
    select * from {{ source('shop', 'customers') }}
    where date(signed_up_at) = '2026-01-05' -- expect: info non-prunable-filter
),

average as (
    select avg(price) as price from {{ source('shop', 'products') }}
)

select
    {{ dbt_utils.generate_surrogate_key(['customers.customer_id']) }} as customer_key,
    products.product_id,
    products.price / average.price as relative_price,
    currencies.code
from customers
cross join {{ source('shop', 'products') }} as products -- expect: warning cross-join
cross join average
cross join {{ ref('currencies') }} as currencies
