{{ config(materialized='ephemeral') }}

select
    event_id,
    lag(seen_at) over (partition by customer_id order by seen_at) as previous_at, -- expect: warning full-history-window
    row_number() over (order by seen_at) as position -- expect: warning unpartitioned-window
from {{ source('shop', 'events') }}
