select reading_id
from {{ ref('stg_readings') }}
where loaded_at > timestamp_sub(current_timestamp(), interval 1 hour) -- expect: warning missing-partition-filter
