select reading_id, machine_id, heat, read_at as measured_at, loaded_at from {{ ref('fct_readings') }}
