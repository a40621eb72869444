{{ config(materialized='incremental', unique_key=['machine_id', 'read_on']) }}

select machine_id, date(measured_at) as read_on, avg(heat) as heat
from {{ ref('stg_readings') }}
{% if is_incremental() %}
where measured_at > timestamp_sub(current_timestamp(), interval 36 hour)
{% endif %}
group by 1, 2 -- expect: error incremental-partial-group
