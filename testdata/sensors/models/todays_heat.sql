select machines.name, max(readings.heat) as heat
from {{ ref('stg_readings') }} as readings
inner join {{ source('plant', 'machines') }} as machines using (machine_id)
where date(readings.measured_at) = current_date()
group by all
