adapter: bigquery
sizes:
  plant.readings: 8_000_000_000
  plant.machines: 400
