name: payments
profile: payments
version: "1.0.0"

vars:
  processors: [north, south, online]

models:
  payments:
    marts:
      +materialized: table
      +schema: marts
