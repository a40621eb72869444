select customers.customer_id, products.product_id
from {{ source('shop', 'customers') }} as customers
-- costlint: ignore[cross-join] the model scores every pair
cross join {{ source('shop', 'products') }} as products
