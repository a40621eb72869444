{# expect: warning merge-scans-target #}{{ config(
    materialized='incremental',
    unique_key='reading_id',
    partition_by={'field': 'read_at', 'data_type': 'timestamp'}
) }}

select reading_id, machine_id, heat, read_at, loaded_at
from {{ source('plant', 'readings') }}
{% if is_incremental() %}
where read_at >= timestamp_sub(current_timestamp(), interval 2 day)
{% endif %}
