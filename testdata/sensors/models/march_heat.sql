select machine_id, max(heat) as heat
from {{ ref('stg_readings') }}
where format_timestamp('%Y-%m', measured_at) = '2026-03' -- expect: warning non-prunable-filter
group by machine_id
