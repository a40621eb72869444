packages:
  - package: dbt-labs/dbt_utils
    version: 1.3.0
