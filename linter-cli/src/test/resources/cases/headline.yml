# The patterns that a newcomer tries first. Per rule: a tiny fault with no configuration, a realistic fault, near misses.

# union-loop

- name: "union-loop: four reads of one table warn with no configuration"
  files:
    models/customer_phones.sql: |
      {% for kind in ['home', 'work', 'mobile', 'fax'] %}
      select customer_id, '{{ kind }}' as kind, {{ kind }}_phone as phone
      from {{ source('crm', 'customers') }}
      {% if not loop.last %}union all{% endif %}
      {% endfor %}
    models/schema.yml: |
      sources:
        - name: crm
          tables:
            - name: customers
  expect:
    - rule: union-loop
      path: models/customer_phones.sql
      at: "for kind in"
      severity: warning
      scans: 4
      rowMultiplier: 4
      says: [customers]

- name: "union-loop: nested loops in a macro multiply their lists"
  adapter: snowflake
  files:
    dbt_project.yml: |
      name: shop
      profile: shop
      version: '1.0.0'
      vars:
        gauges: [heat, pressure, vibration, torque, noise]
    macros/breach_grid.sql: |
      {% macro breach_grid(relation, limits) %}
      {% for gauge in var('gauges') %}
        {% for ceiling in limits %}
          select
              machine_id,
              measured_at,
              '{{ gauge }}' as gauge,
              {{ ceiling }} as ceiling_pct,
              {{ gauge }}_pct > {{ ceiling }} as is_breach
          from {{ relation }}
          {% if not loop.last %}union all{% endif %}
        {% endfor %}
        {% if not loop.last %}union all{% endif %}
      {% endfor %}
      {% endmacro %}
    models/machine_breaches.sql: |
      {{ config(materialized='table') }}

      {{ breach_grid(source('plant', 'machine_readings'), [70, 85, 95]) }}
    models/schema.yml: |
      sources:
        - name: plant
          tables:
            - name: machine_readings
              meta: {costlint: {rows: 2000000000}}
  expect:
    - rule: union-loop
      severity: warning
      scans: 15
      rowMultiplier: 15
      says: [machine_readings]

- name: "union-loop: a different table in each branch is read once"
  adapter: bigquery
  files:
    models/all_orders.sql: |
      {% for country in ['de', 'fr', 'jp', 'us'] %}
      select '{{ country }}' as country, order_id, ordered_at, total
      from {{ source('storefront', 'orders_' ~ country) }}
      {% if not loop.last %}union all{% endif %}
      {% endfor %}
    models/schema.yml: |
      sources:
        - name: storefront
          tables:
            - {name: orders_de, meta: {costlint: {rows: 90000000}}}
            - {name: orders_fr, meta: {costlint: {rows: 60000000}}}
            - {name: orders_jp, meta: {costlint: {rows: 40000000}}}
            - {name: orders_us, meta: {costlint: {rows: 300000000}}}
  quiet: [union-loop, repeated-scan]

- name: "union-loop: literal rows read nothing"
  adapter: redshift
  files:
    models/loyalty_tiers.sql: |
      {% set tiers = {'bronze': 0, 'silver': 500, 'gold': 2000, 'platinum': 8000, 'diamond': 20000} %}

      {% for tier, points in tiers.items() %}
      select '{{ tier }}' as tier, {{ points }} as minimum_points
      {% if not loop.last %}union all{% endif %}
      {% endfor %}
  quiet: [union-loop]
  calm: true

# cross-join

- name: "cross-join: a product of two tables warns with no configuration"
  files:
    models/customer_products.sql: |
      select c.customer_id, p.product_id
      from {{ source('crm', 'customers') }} as c
      cross join {{ source('crm', 'products') }} as p
    models/schema.yml: |
      sources:
        - name: crm
          tables:
            - name: customers
            - name: products
  expect:
    - rule: cross-join
      path: models/customer_products.sql
      at: "cross join"
      severity: warning

- name: "cross-join: a condition on one side only is still a product"
  adapter: databricks
  files:
    models/member_offers.sql: |
      {{ config(materialized='table') }}

      with members as (
          select member_id, country from {{ source('loyalty', 'members') }}
      ),

      offers as (
          select offer_id, country, status, discount_pct from {{ source('loyalty', 'offers') }}
      )

      select members.member_id, offers.offer_id, offers.discount_pct
      from members
      inner join offers on offers.status = 'live'
    models/schema.yml: |
      sources:
        - name: loyalty
          tables:
            - name: members
              meta: {costlint: {rows: 45000000}}
            - name: offers
              meta: {costlint: {rows: 12000000}}
  expect:
    - rule: cross-join
      path: models/member_offers.sql
      at: "inner join offers"
      severity: warning

- name: "cross-join: a one-row total is not a product"
  adapter: postgres
  files:
    models/invoice_shares.sql: |
      with budget as (
          select sum(amount) as planned from {{ source('billing', 'budget_lines') }}
      )

      select i.invoice_id, i.amount / budget.planned as share_of_plan
      from {{ source('billing', 'invoices') }} as i
      cross join budget
    models/schema.yml: |
      sources:
        - name: billing
          tables:
            - name: budget_lines
            - name: invoices
              meta: {costlint: {rows: 80000000}}
  quiet: [cross-join]

- name: "cross-join: flattening a row's own array is not a product"
  adapter: snowflake
  files:
    models/basket_items.sql: |
      select
          b.basket_id,
          item.value:sku::string as sku,
          item.value:quantity::int as quantity
      from {{ source('storefront', 'baskets') }} as b,
          lateral flatten(input => b.items) as item
    models/schema.yml: |
      sources:
        - name: storefront
          tables:
            - name: baskets
              meta: {costlint: {rows: 700000000}}
  quiet: [cross-join]

- name: "cross-join: an equality in WHERE makes a comma an ordinary join"
  adapter: trino
  files:
    models/order_countries.sql: |
      select o.order_id, o.total, c.country
      from {{ source('storefront', 'orders') }} as o, {{ source('storefront', 'customers') }} as c
      where o.customer_id = c.customer_id
    models/schema.yml: |
      sources:
        - name: storefront
          tables:
            - name: orders
              meta: {costlint: {rows: 500000000}}
            - name: customers
              meta: {costlint: {rows: 30000000}}
  quiet: [cross-join]

# unpartitioned-window

- name: "unpartitioned-window: a global row number is shown with no configuration"
  files:
    models/customer_numbers.sql: |
      select
          customer_id,
          row_number() over (order by signed_up_at) as customer_number
      from {{ source('crm', 'customers') }}
    models/schema.yml: |
      sources:
        - name: crm
          tables:
            - name: customers
  expect:
    - rule: unpartitioned-window
      path: models/customer_numbers.sql
      at: "row_number() over"
      severity: info

- name: "unpartitioned-window: a partition with two accepted values barely splits the sort"
  adapter: bigquery
  files:
    models/stg_ledger_lines.sql: |
      select id as line_id, side, amount, posted_at
      from {{ source('books', 'ledger_lines') }}
    models/ledger_running_totals.sql: |
      {{ config(materialized='table') }}

      select
          line_id,
          side,
          sum(amount) over (partition by side order by posted_at, line_id) as running_total
      from {{ ref('stg_ledger_lines') }}
    models/schema.yml: |
      sources:
        - name: books
          tables:
            - name: ledger_lines
              meta: {costlint: {rows: 3000000000}}
      models:
        - name: stg_ledger_lines
          columns:
            - name: side
              data_tests:
                - not_null
                - accepted_values:
                    arguments:
                      values: [debit, credit]
  expect:
    - rule: unpartitioned-window
      path: models/ledger_running_totals.sql
      at: "sum(amount) over"
      severity: warning

- name: "unpartitioned-window: a running total over daily sums sorts few rows"
  adapter: redshift
  files:
    models/revenue_to_date.sql: |
      with daily as (
          select cast(paid_at as date) as paid_on, sum(amount) as revenue
          from {{ source('billing', 'payments') }}
          group by 1
      )

      select
          paid_on,
          sum(revenue) over (order by paid_on rows unbounded preceding) as revenue_to_date
      from daily
    models/schema.yml: |
      sources:
        - name: billing
          tables:
            - name: payments
              meta: {costlint: {rows: 900000000}}
  quiet: [unpartitioned-window]

- name: "unpartitioned-window: ranking a small table costs nothing"
  adapter: trino
  files:
    models/store_ranks.sql: |
      select store_id, rank() over (order by floor_area desc) as size_rank
      from {{ source('estate', 'stores') }}
    models/schema.yml: |
      sources:
        - name: estate
          tables:
            - name: stores
              meta: {costlint: {rows: 1200}}
  quiet: [unpartitioned-window]
  calm: true

# full-history-window

- name: "full-history-window: a window over all events warns with no configuration"
  files:
    models/event_gaps.sql: |
      select
          user_id,
          occurred_at,
          lag(occurred_at) over (partition by user_id order by occurred_at) as previous_at
      from {{ source('app', 'events') }}
    models/schema.yml: |
      sources:
        - name: app
          tables:
            - name: events
  expect:
    - rule: full-history-window
      path: models/event_gaps.sql
      at: "lag(occurred_at) over"
      severity: warning

- name: "full-history-window: two grains in an ephemeral model are sorted again on every run"
  adapter: snowflake
  files:
    models/int_flagged_pings.sql: |
      {{ config(materialized='ephemeral') }}

      select
          trip_id,
          pinged_at,
          row_number() over (partition by scooter_id, zone_id order by pinged_at) = 1 as is_first_in_zone,
          speed > 2 * avg(speed) over (partition by scooter_id, pinged_at::date) as is_spike
      from {{ source('fleet', 'scooter_pings') }}
    models/fct_trips.sql: |
      {{ config(materialized='table') }}

      select
          trip_id,
          max(pinged_at) as ended_at,
          count_if(is_first_in_zone) as new_zones,
          count_if(is_spike) as speed_spikes
      from {{ ref('int_flagged_pings') }}
      group by trip_id
    models/schema.yml: |
      sources:
        - name: fleet
          tables:
            - name: scooter_pings
              meta: {costlint: {rows: 6000000000}}
  expect:
    - rule: full-history-window
      path: models/int_flagged_pings.sql
      severity: warning
  quiet: [unpartitioned-window]

- name: "full-history-window: an incremental model sorts only its new days"
  adapter: snowflake
  files:
    models/int_flagged_pings.sql: |
      {{ config(materialized='incremental', unique_key='ping_id') }}

      select
          ping_id,
          trip_id,
          pinged_at,
          row_number() over (partition by scooter_id, pinged_at::date order by pinged_at) as ping_of_day,
          speed > 2 * avg(speed) over (partition by scooter_id, pinged_at::date) as is_spike
      from {{ source('fleet', 'scooter_pings') }}
      {% if is_incremental() %}
      where pinged_at >= (select max(pinged_at)::date from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: fleet
          tables:
            - name: scooter_pings
              meta: {costlint: {rows: 6000000000}}
  quiet: [full-history-window, incremental-partial-group]

- name: "full-history-window: the last two weeks are not all of history"
  adapter: duckdb
  files:
    models/recent_event_gaps.sql: |
      {{ config(materialized='table') }}

      with recent as (
          select user_id, occurred_at
          from {{ source('app', 'events') }}
          where occurred_at >= current_date - interval 14 day
      )

      select
          user_id,
          occurred_at,
          lag(occurred_at) over (partition by user_id order by occurred_at) as previous_at
      from recent
    models/schema.yml: |
      sources:
        - name: app
          tables:
            - name: events
  quiet: [full-history-window, unpartitioned-window]

# non-prunable-filter

- name: "non-prunable-filter: a function around a time column is shown with no configuration"
  files:
    models/launch_day_customers.sql: |
      select customer_id, email
      from {{ source('crm', 'customers') }}
      where date(created_at) = '2026-03-14'
    models/schema.yml: |
      sources:
        - name: crm
          tables:
            - name: customers
  expect:
    - rule: non-prunable-filter
      path: models/launch_day_customers.sql
      at: "date(created_at)"
      severity: info
      says: [created_at]

- name: "non-prunable-filter: BigQuery cannot prune with a bound from a subquery"
  adapter: bigquery
  files:
    models/parcel_scans.sql: |
      {{ config(
          materialized='table',
          partition_by={'field': 'scanned_at', 'data_type': 'timestamp', 'granularity': 'day'}
      ) }}

      select scan_id, parcel_id, outcome, scanned_at
      from {{ source('depot', 'raw_scans') }}
    models/failed_scans.sql: |
      {{ config(materialized='incremental', unique_key='scan_id') }}

      select scan_id, parcel_id, scanned_at
      from {{ ref('parcel_scans') }}
      where outcome = 'unreadable'
      {% if is_incremental() %}
        and scanned_at > (select max(scanned_at) from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: depot
          tables:
            - name: raw_scans
              meta: {costlint: {rows: 4000000000}}
  expect:
    - rule: non-prunable-filter
      path: models/failed_scans.sql
      at: "and scanned_at >"
      severity: warning
      says: [scanned_at]

- name: "non-prunable-filter: BigQuery prunes through DATE"
  adapter: bigquery
  files:
    models/parcel_scans.sql: |
      {{ config(
          materialized='table',
          partition_by={'field': 'scanned_at', 'data_type': 'timestamp', 'granularity': 'day'}
      ) }}

      select scan_id, parcel_id, outcome, scanned_at
      from {{ source('depot', 'raw_scans') }}
    models/scans_this_week.sql: |
      select outcome, count(*) as scans
      from {{ ref('parcel_scans') }}
      where date(scanned_at) >= date_sub(current_date(), interval 7 day)
      group by outcome
    models/schema.yml: |
      sources:
        - name: depot
          tables:
            - name: raw_scans
              meta: {costlint: {rows: 4000000000}}
  quiet: [non-prunable-filter, missing-partition-filter]

# Whether this prunes is disputed, so it may be mentioned as info but never warned about.
- name: "non-prunable-filter: the usual watermark is no warning on Snowflake"
  adapter: snowflake
  files:
    models/parcel_scans.sql: |
      {{ config(materialized='incremental', incremental_strategy='append', cluster_by=['scanned_on']) }}

      select scan_id, parcel_id, outcome, scanned_at, scanned_at::date as scanned_on
      from {{ source('depot', 'raw_scans') }}
      {% if is_incremental() %}
      where scanned_at > (select max(scanned_at) from {{ this }})
      {% endif %}
    models/failed_scans.sql: |
      {{ config(materialized='incremental', unique_key='scan_id') }}

      select scan_id, parcel_id, scanned_at, scanned_on
      from {{ ref('parcel_scans') }}
      where outcome = 'unreadable'
      {% if is_incremental() %}
        and scanned_on >= (select max(scanned_on) from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: depot
          tables:
            - name: raw_scans
              meta: {costlint: {rows: 4000000000}}
  calm: true

# rename-without-alias

- name: "rename-without-alias: a renamed file is noticed with no configuration"
  before:
    models/customer_list.sql: |
      select customer_id, email, country
      from raw.customers
  files:
    models/dim_customers.sql: |
      select customer_id, email, country
      from raw.customers
  expect:
    - rule: rename-without-alias
      path: models/dim_customers.sql
      says: [customer_list]

- name: "rename-without-alias: an incremental model is renamed along with its reader"
  adapter: snowflake
  before:
    models/card_charges.sql: |
      {{ config(materialized='incremental', unique_key='charge_id') }}

      select charge_id, account_id, amount, charged_at
      from {{ source('billing', 'charges') }}
      {% if is_incremental() %}
      where charged_at > (select max(charged_at) from {{ this }})
      {% endif %}
    models/account_spend.sql: |
      select account_id, sum(amount) as spend
      from {{ ref('card_charges') }}
      group by account_id
    models/schema.yml: |
      sources:
        - name: billing
          tables:
            - name: charges
  files:
    models/fct_charges.sql: |
      {{ config(materialized='incremental', unique_key='charge_id') }}

      select charge_id, account_id, amount, currency, charged_at
      from {{ source('billing', 'charges') }}
      {% if is_incremental() %}
      where charged_at > (select max(charged_at) from {{ this }})
      {% endif %}
    models/account_spend.sql: |
      select account_id, sum(amount) as spend
      from {{ ref('fct_charges') }}
      group by account_id
    models/schema.yml: |
      sources:
        - name: billing
          tables:
            - name: charges
  expect:
    - rule: rename-without-alias
      path: models/fct_charges.sql
      says: [card_charges]

- name: "rename-without-alias: an alias keeps the table"
  adapter: postgres
  before:
    models/customer_list.sql: |
      {{ config(materialized='table') }}

      select customer_id, email, country
      from raw.customers
  files:
    models/dim_customers.sql: |
      {{ config(materialized='table', alias='customer_list') }}

      select customer_id, email, country
      from raw.customers
  quiet: [rename-without-alias, orphaned-relation]
  calm: true

- name: "rename-without-alias: a move to another folder keeps the name"
  adapter: bigquery
  before:
    models/dim_customers.sql: |
      {{ config(materialized='table') }}

      select customer_id, email, country
      from raw.customers
  files:
    models/marts/core/dim_customers.sql: |
      {{ config(materialized='table') }}

      select customer_id, email, country
      from raw.customers
  quiet: [rename-without-alias, orphaned-relation]
  calm: true
