payments:
  target: dev
  outputs:
    dev: &connection
      type: snowflake
      account: example
      password: "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}"
      database: analytics
      schema: scratch
    prod:
      <<: *connection
      schema: core
